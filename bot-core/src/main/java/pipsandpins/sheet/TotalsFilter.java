package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Nights;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.SeasonTotals;
import pipsandpins.text.Names;

/** Keeps a workbook's totals from counting the games on its other sheets a second time. */
final class TotalsFilter {

    /** Each bowler's games, counted by their year or season. */
    private final Map<String, Map<Bowled, Integer>> gamesByBowler = new HashMap<>();

    private final List<SheetEntry> totals = new ArrayList<>();
    private final Consumer<SheetEntry> entries;

    TotalsFilter(Consumer<SheetEntry> entries) {
        this.entries = entries;
    }

    /** Passes a game on, and holds totals back. */
    void add(SheetEntry entry) {
        if (entry.bowled().summary()) {
            totals.add(entry);
        } else {
            gamesOf(entry).merge(when(entry.bowled()), 1, Integer::sum);
            entries.accept(entry);
        }
    }

    /**
     * Passes on the totals that were held back, except repeats and those with at least half their games elsewhere in
     * the file.
     */
    void finish(Consumer<Skip> skips) {
        Set<List<Object>> seen = new HashSet<>();
        for (SheetEntry entry : totals) {

            int games = gamesOf(entry).entrySet().stream()
                    .filter(some -> SeasonTotals.mayLieIn(some.getKey(), entry.bowled()))
                    .mapToInt(Map.Entry::getValue)
                    .sum();
            if (2 * games >= entry.bowled().games()) {
                skips.accept(entry.skipped(Skip.Reason.GAMES_ON_ANOTHER_SHEET));
            } else if (!seen.add(List.of(
                    Names.key(entry.bowled().player()),
                    entry.bowled().games(),
                    entry.bowled().pins()))) {
                skips.accept(entry.skipped(Skip.Reason.SAME_TOTALS));
            } else {
                entries.accept(entry);
            }
        }
    }

    /** Stands for all games of this one's year, or with no date of its season. */
    private static Bowled when(Bowled game) {
        return Bowled.game(
                "",
                game.day() == null ? null : game.day().withDayOfYear(1),
                Nights.season(Nights.seasonIn(game.night())),
                Format.TRADITIONAL,
                Score.of(0));
    }

    private Map<Bowled, Integer> gamesOf(SheetEntry entry) {
        return gamesByBowler.computeIfAbsent(Names.key(entry.bowled().player()), bowler -> new HashMap<>());
    }
}
