package pipsandpins.table.bot;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import pipsandpins.chat.Server;
import pipsandpins.coach.ReportCard;
import pipsandpins.coach.bot.Coaching;
import pipsandpins.game.GameList;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.store.Store;
import pipsandpins.table.Result;
import pipsandpins.table.Table;

/** What a finished table leaves in the records. */
record TableResults(GameList games) {
    /** None while the game is running. */
    List<Result> of(Table table) {
        return table.running() ? List.of() : Result.of(table, games.of(table).standard());
    }

    /** What a table that was running leaves behind if it has just ended: its results, grades and proof. */
    Change saving(Saved<Sitting> saved, Instant now) {
        Table table = saved.game().table();
        if (table.running() || !table.started()) {
            return Change.NONE;
        }
        Server server = saved.channel().server();
        List<Change> changes = new ArrayList<>();
        for (Result result : of(table)) {
            int seat = table.indexOf(result.player());

            ReportCard card = table.seats().get(seat).card();
            if (card.choices() > 0) {
                games.of(table)
                        .yardstick()
                        .ifPresent(yardstick -> changes.add(
                                Coaching.saving(server, result.player(), table.game(), card, yardstick, now)));
            }
            changes.add(Change.to(Store::results, stored -> stored.add(server, saved.game(), result, now)));
        }
        return Change.all(changes).and(Change.to(Store::proofs, proofs -> proofs.keep(saved.channel(), table)));
    }
}
