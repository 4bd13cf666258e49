package pipsandpins.sheet;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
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
        final Header header;
        final Map<Night, List<Integer>> nights = new LinkedHashMap<>();
        Career.Sum sum = Career.Sum.NONE;
        boolean dated;

        Table(int number, Header header) {
            this.number = number;
            this.header = header;
        }

        Set<String> bowlers() {
            return nights.keySet().stream().map(Night::bowler).collect(Collectors.toSet());
        }

        boolean shapedLike(Table other) {
            return header.layout() == other.header.layout() && dated == other.dated;
        }
    }

    private static final Comparator<Table> BY_SIZE =
            Comparator.<Table>comparingLong(table -> table.sum.pins()).thenComparingInt(table -> -table.number);

    private final Map<Integer, Table> tables = new HashMap<>();

    private DerivedTables() {}

    /** By their places in the list. */
    static Set<Integer> among(List<Grid> grids, SheetFile file, Map<String, LocalDate> dates) throws BadSheet {
        DerivedTables derived = new DerivedTables();
        for (int table = 0; table < grids.size(); table++) {
            Grid grid = grids.get(table);
            int number = table;
            if (!grid.header().exported()) {
                grid.forEach(new RowReader(
                        file,
                        grid,
                        dates,
                        new HashMap<>(),
                        entry -> derived.add(number, grid.header(), entry.bowled()),
                        skip -> {})::read);
            }
        }
        return derived.found();
    }

    private void add(int number, Header header, Bowled game) {
        if (game.summary()) {
            return;
        }

        Table table = tables.computeIfAbsent(number, first -> new Table(number, header));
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

    private Set<Integer> found() {
        if (tables.isEmpty()) {
            return Set.of();
        }

        Table main = Collections.max(tables.values(), BY_SIZE);
        Set<String> bowlers = main.bowlers();
        return tables.values().stream()
                .filter(table ->
                        (!table.shapedLike(main) && holdsNoScores(table, main, bowlers)) || repeatsNights(table))
                .map(table -> table.number)
                .collect(Collectors.toSet());
    }

    /** Far lower numbers than the main table's, or one undated number a row as in a ranking, for its bowlers or for teams. */
    private static boolean holdsNoScores(Table table, Table main, Set<String> mainBowlers) {
        Set<String> bowlers = table.bowlers();
        boolean known = 2 * bowlers.stream().filter(mainBowlers::contains).count() > bowlers.size();
        boolean ranking =
                table.header.layout() == Header.Layout.GAME && !table.dated && table.sum.games() == bowlers.size();
        return table.sum.average() < OpenSheet.LOWEST_AVERAGE
                || ((known || table.header.namesTeams()) && (ranking || 2 * table.sum.average() < main.sum.average()));
    }

    private boolean repeatsNights(Table table) {
        long repeated = table.nights.keySet().stream()
                .limit(SAMPLE)
                .filter(night -> tables.values().stream().anyMatch(other -> repeats(table, night, other)))
                .count();
        return 2 * repeated > Math.min(SAMPLE, table.nights.size());
    }

    /** Two tables may be two events of one day, so the scores must agree too, except where a column a night sums up rows of games. */
    private static boolean repeats(Table table, Night night, Table other) {
        List<Integer> theirs = other.nights.get(night);
        if (theirs == null) {
            return false;
        }

        List<Integer> scores = Objects.requireNonNull(table.nights.get(night));
        boolean smaller = BY_SIZE.compare(table, other) < 0;
        return Derived.withHandicap(theirs, scores)
                || (smaller
                        && ((table.header.layout() == Header.Layout.OCCASIONS && !table.shapedLike(other))
                                || theirs.containsAll(scores)));
    }
}
