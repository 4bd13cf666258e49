package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Nights;
import pipsandpins.text.Names;

/** Keeps a workbook's totals from counting the games on its other sheets a second time. */
final class TotalsFilter {
    private static final Pattern YEAR = Pattern.compile("\\d{4}");

    /** The year of a game's date, or else the season in its label. Empty if it has neither. */
    private record When(String text, boolean dated) {
        static When of(Bowled game) {
            return game.day() == null
                    ? new When(Nights.seasonIn(game.night()), false)
                    : new When("" + game.day().getYear(), true);
        }

        boolean mayBeIn(String season) {
            if (season.isEmpty() || text.isEmpty()) {
                return true;
            }
            // A season such as 2024/25 has two years.
            return dated
                    ? !YEAR.matcher(season).find() || season.contains(text) || season.endsWith(text.substring(2))
                    : season.equals(text);
        }
    }

    private final Map<String, Map<When, Integer>> gamesByBowler = new HashMap<>();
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
            gamesOf(entry).merge(When.of(entry.bowled()), 1, Integer::sum);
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
            String season = Nights.seasonIn(entry.bowled().night());
            int games = gamesOf(entry).entrySet().stream()
                    .filter(some -> some.getKey().mayBeIn(season))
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

    private Map<When, Integer> gamesOf(SheetEntry entry) {
        return gamesByBowler.computeIfAbsent(Names.key(entry.bowled().player()), bowler -> new HashMap<>());
    }
}
