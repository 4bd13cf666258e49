package pipsandpins.sheet.bot;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.chat.Server;
import pipsandpins.engine.Call;
import pipsandpins.store.Change;
import pipsandpins.store.Entries;

/**
 * The one short write by which an import of any size, or its Undo, takes effect.
 *
 * @param keptUntil when the entries that it hides may be deleted
 */
record Swap(Call call, List<String> shown, List<String> hidden, Instant keptUntil) {
    static final int NAMES_A_WRITE = 300;

    /** With more bowlers than this, it is quicker to have everyone's totals counted afresh. */
    static final int MOST_OUTDATED = 1000;

    /** The totals of these bowlers are counted afresh after it. */
    Change saving(Set<String> bowlers) {
        Server server = call.server();
        Function<List<String>, Change> outdating =
                some -> Change.to(BowlingBook.PART, book -> some.forEach(book.runningTotals(server)::outdate));
        Change swap = Change.to(Entries.PART, entries -> {
            entries.show(server, shown, call.now());
            entries.hide(server, hidden, keptUntil);
        });
        if (bowlers.size() <= MOST_OUTDATED) {
            return swap.and(outdating.apply(List.copyOf(bowlers)));
        }
        // This gives each new bowler the row that the last write outdates.
        call.saveInPieces(List.copyOf(bowlers), MOST_OUTDATED, outdating);
        return swap.and(
                Change.to(BowlingBook.PART, book -> book.runningTotals(server).outdateAll()));
    }
}
