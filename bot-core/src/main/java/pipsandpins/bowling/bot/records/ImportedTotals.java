package pipsandpins.bowling.bot.records;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.bowling.Bowled;
import pipsandpins.chat.Server;
import pipsandpins.engine.Call;
import pipsandpins.store.Change;

/**
 * Adds an import's games to their bowlers' totals as they pass, which is quicker than reading them back to count them. It leaves out a bowler whose games are undated or out of order.
 */
public final class ImportedTotals {
    /** Keeps the import's last write short. */
    private static final int MOST_BOWLERS = 1000;

    private final Server server;
    private final BowlerTotals none;
    private final Map<String, BowlerTotals> before;
    private final Map<String, Optional<BowlerTotals>> after = new HashMap<>();

    public ImportedTotals(Call call) {
        server = call.server();
        none = BowlerTotals.none(call.settings());
        before = Careers.read(call, Careers::all);
    }

    public void add(Bowled game) {
        if (after.size() < MOST_BOWLERS) {
            after.computeIfAbsent(game.player(), player -> Optional.of(before.getOrDefault(player, none)));
        }
        after.computeIfPresent(game.player(), (player, totals) -> totals.flatMap(sum -> sum.plus(List.of(game))));
    }

    /** For a bowler who gets a report that is no new game. */
    public void leaveOut(String player) {
        after.put(player, Optional.empty());
    }

    public boolean covers(String player) {
        return after.getOrDefault(player, Optional.empty()).isPresent();
    }

    /** For the write that makes the games visible. */
    public Change saving() {
        return Change.to(
                BowlingBook.PART,
                book -> after.forEach((player, totals) -> totals.ifPresent(sum ->
                        book.runningTotals(server).advance(player, Optional.ofNullable(before.get(player)), sum))));
    }
}
