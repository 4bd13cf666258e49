package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.Nights;
import pipsandpins.text.Names;

/** Finds the tables of a file that look like games but likely hold none of their own: copies, rankings, averages, handicaps or fees. */
final class DerivedTables {
    /** A table is judged by so many of its nights. */
    private static final int SAMPLE = 100;

    /** A bowler's games of one date or week. Where the table gives neither, all of the bowler's. */
    private record Night(String bowler, Object when) {}

    private static final class Table {
        final int number;
        final Header.Layout layout;
        final Map<Night, List<Integer>> nights = new LinkedHashMap<>();
        Career.Sum sum = Career.Sum.NONE;
        boolean dated;

        Table(int number, Header.Layout layout) {
            this.number = number;
            this.layout = layout;
        }

        boolean shapedLike(Table other) {
            return layout == other.layout && dated == other.dated;
        }
    }

    private static final Comparator<Table> BY_SIZE =
            Comparator.<Table>comparingLong(table -> table.sum.pins()).thenComparingInt(table -> -table.number);

    private final Map<Integer, Table> tables = new HashMap<>();

    void add(int number, Header.Layout layout, Bowled game) {
        if (game.summary()) {
            return;
        }

        Table table = tables.computeIfAbsent(number, first -> new Table(number, layout));
        boolean dated = game.day() != null || Nights.weekIn(game.night()).isPresent();
        table.dated |= dated;
        table.sum = table.sum.plus(game);
        table.nights
                .computeIfAbsent(
                        new Night(
                                Names.key(game.player()),
                                dated ? Objects.requireNonNullElse(game.day(), game.night()) : ""),
                        first -> new ArrayList<>(1))
                .add(game.pins());
    }

    /** By their numbers. */
    Set<Integer> found() {
        return tables.values().stream()
                .max(BY_SIZE)
                .map(main -> tables.values().stream()
                        .filter(table -> beside(main, table) || repeatsNights(table))
                        .map(table -> table.number)
                        .collect(Collectors.toSet()))
                .orElse(Set.of());
    }

    /** Whether it has another shape than the main table, and either far lower numbers or, like a ranking, one undated number a row. */
    private static boolean beside(Table main, Table table) {
        return !table.shapedLike(main)
                && (2 * table.sum.average() < main.sum.average()
                        || (table.layout == Header.Layout.GAME
                                && !table.dated
                                && table.sum.games() == table.nights.size()));
    }

    private boolean repeatsNights(Table table) {
        long repeated = table.nights.keySet().stream()
                .limit(SAMPLE)
                .filter(night -> tables.values().stream().anyMatch(other -> repeats(table, night, other)))
                .count();
        return 2 * repeated > Math.min(SAMPLE, table.nights.size());
    }

    /** Two tables of one shape may be two events of one day, so there the scores must agree too. */
    private static boolean repeats(Table table, Night night, Table other) {
        List<Integer> theirs = other.nights.get(night);
        if (theirs == null) {
            return false;
        }

        List<Integer> scores = Objects.requireNonNull(table.nights.get(night));
        boolean smaller = BY_SIZE.compare(table, other) < 0;
        return Derived.withHandicap(theirs, scores)
                || (smaller && ((table.dated && !table.shapedLike(other)) || theirs.containsAll(scores)));
    }
}
