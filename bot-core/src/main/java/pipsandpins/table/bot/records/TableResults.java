package pipsandpins.table.bot.records;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Server;
import pipsandpins.coach.ReportCard;
import pipsandpins.coach.bot.Coaching;
import pipsandpins.ladder.Contest;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.store.Store;
import pipsandpins.table.Result;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameList;

/** What a finished table leaves in the records. */
public record TableResults(GameList games) {
    /** None while the game is running. */
    public List<Result> of(Table table) {
        return table.running() ? List.of() : Result.of(table, games.of(table).standard());
    }

    /** What a table that was running leaves behind if it has just ended: its results, grades and proof. */
    public Change saving(Saved<ChannelTable> saved, Instant now) {
        Table table = saved.game().table();
        if (table.running() || !table.started()) {
            return Change.NONE;
        }
        Server server = saved.channel().server();
        List<Change> changes = new ArrayList<>();
        List<Result> results = of(table);
        Map<String, Integer> order = Contest.order(table, results);
        boolean onTheLadder = Contest.counts(table, results);
        for (Result result : results) {
            int seat = table.indexOf(result.player());

            ReportCard card = table.seats().get(seat).card();
            if (card.choices() > 0) {
                games.of(table)
                        .yardstick()
                        .ifPresent(yardstick -> changes.add(
                                Coaching.saving(server, result.player(), table.game(), card, yardstick, now)));
            }
            changes.add(Change.to(
                    DiceResults.PART,
                    stored -> stored.add(
                            server,
                            saved.game(),
                            result,
                            Optional.ofNullable(order.get(result.player())).filter(standing -> onTheLadder),
                            now)));
        }
        return Change.all(changes)
                .and(Change.to(Store::sql, sql -> new Rivals(sql, server).add(order)))
                .and(Change.to(Proofs.PART, proofs -> proofs.keep(saved.channel(), table)));
    }
}
