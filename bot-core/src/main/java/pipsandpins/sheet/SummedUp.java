package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import pipsandpins.bowling.Bowled;
import pipsandpins.text.Names;

/** Keeps a workbook's sheet of totals from counting the games on its other sheets a second time. */
final class SummedUp {
    /** An empty {@code tab} stands for all sheets together. */
    private record Games(String bowler, String tab) {}

    private record Sum(long games, long pins) {
        Sum plus(Sum other) {
            return new Sum(games + other.games, pins + other.pins);
        }

        /** Totals that were made from an average lack up to a pin a game. */
        boolean matches(Bowled totals) {
            return games == totals.games() && Math.abs(pins - totals.pins()) < games;
        }
    }

    private final Map<Games, Sum> sums = new HashMap<>();
    private final Set<String> tabs = new HashSet<>(Set.of(""));
    private final List<Sheet.Entry> totals = new ArrayList<>();
    private final Consumer<Sheet.Entry> entries;

    SummedUp(Consumer<Sheet.Entry> entries) {
        this.entries = entries;
    }

    /** Passes a game on, and holds totals back. */
    void add(Sheet.Entry entry) {
        if (entry.bowled().summary()) {
            totals.add(entry);
            return;
        }
        tabs.add(entry.tab());
        for (String tab : List.of("", entry.tab())) {
            sums.merge(games(entry, tab), new Sum(1, entry.bowled().pins()), Sum::plus);
        }
        entries.accept(entry);
    }

    void finish(Consumer<Skip> skips) {
        for (Sheet.Entry entry : totals) {
            if (tabs.stream()
                    .anyMatch(tab ->
                            sums.getOrDefault(games(entry, tab), new Sum(0, 0)).matches(entry.bowled()))) {
                skips.accept(entry.skipped(Skip.Reason.GAMES_ON_ANOTHER_SHEET));
            } else {
                entries.accept(entry);
            }
        }
    }

    private static Games games(Sheet.Entry entry, String tab) {
        return new Games(Names.key(entry.bowled().player()), tab);
    }
}
