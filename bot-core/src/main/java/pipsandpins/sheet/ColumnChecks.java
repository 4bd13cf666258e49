package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import pipsandpins.bowling.Card;
import pipsandpins.text.Dates;
import pipsandpins.text.Names;

/** Checks a table's headings against the cells below them. */
final class ColumnChecks {
    /** Enough rows to tell a formula from chance. */
    private static final int SAMPLE = 50;

    /** The most cells in a sample, to bound the memory. A wide table is sampled by fewer rows. */
    private static final int SAMPLE_CELLS = 20_000;

    /** Fewer than ten, since ten columns that add up to a score are its frames. */
    private static final int MOST_GAMES_IN_A_SUM = 8;

    private static final Set<String> HANDICAP = Set.of("hcp", "hdcp", "handicap", "handikapp", "hc");

    private ColumnChecks() {}

    /** The table with the columns that are to be read, or a refusal where that would be a guess. */
    static Grid checked(Grid found) throws BadSheet {
        if (found.header().ours()
                || found.header().ourSheets()
                || found.header().ourStandings()
                || found.header().ourMatches()) {
            return found;
        }
        Grid grid = byScratch(withoutRepeats(found));
        List<Row> sample = grid.firstRows(
                Math.min(SAMPLE, 2 + SAMPLE_CELLS / grid.header().titles().size()));
        requireNames(grid.header(), sample);
        requireOneGame(grid.header(), sample);
        return grid.header().layout() == Header.Layout.BOWLERS || banded(grid.header())
                ? withoutDerived(grid, sample)
                : grid;
    }

    /** Of two columns with one heading or one job the first counts, if both hold the same. A week may stand over several. */
    private static Grid withoutRepeats(Grid grid) throws BadSheet {
        Header header = grid.header();
        List<String> keys = header.titles().stream().map(Names::key).toList();
        Map<String, Integer> firsts = new HashMap<>();
        header.used().sorted().forEach(column -> firsts.putIfAbsent(keys.get(column), column));
        Map<Integer, Integer> repeats = new TreeMap<>(header.rivals());
        repeats.values().removeAll(header.names());
        for (int column = 1; column < keys.size(); column++) {
            int first = firsts.getOrDefault(keys.get(column), column);
            if (first < column
                    && !keys.get(column).isEmpty()
                    && !(header.layout() == Header.Layout.OCCASIONS && Headings.occasion(keys.get(column)))) {
                repeats.put(column, first);
            }
        }
        if (repeats.isEmpty()) {
            return grid;
        }
        grid.forEach(row -> {
            for (Map.Entry<Integer, Integer> repeat : repeats.entrySet()) {
                requireSame(row, repeat.getValue(), repeat.getKey());
            }
        });
        return grid.with(header.with(
                header.names(),
                header.numbered().stream()
                        .filter(column -> !repeats.containsKey(column))
                        .toList()));
    }

    /** Two dates are the same if they can be the same day. */
    private static void requireSame(Row row, int first, int second) throws BadSheet {
        Header header = row.header();
        if (row.cell(first).equals(row.cell(second))) {
            return;
        }
        if (!Objects.equals(header.columns().get(Column.DATE), first)) {
            throw new BadSheet(BadSheet.Cause.DOUBLE_COLUMN, header.title(first));
        }
        if (!row.cell(second).isEmpty()
                && Collections.disjoint(
                        Dates.read(row.cell(first)).values(),
                        Dates.read(row.cell(second)).values())) {
            throw new BadSheet(
                    BadSheet.Cause.TWO_DATES, header.title(first), header.title(second), row.line(), first, second);
        }
    }

    /** With both Score and Scratch columns, reads Scratch. Refuses unless Score is Scratch plus any handicap column. */
    private static Grid byScratch(Grid grid) throws BadSheet {
        Header header = grid.header();
        Integer score = header.columns().get(Column.SCORE);
        Integer scratch = header.columns().get(Column.SCRATCH);
        if (score == null || scratch == null || score.equals(scratch) || header.layout() != Header.Layout.GAME) {
            return grid;
        }
        int handicap = header.columnCalled(HANDICAP);
        grid.forEach(row -> {
            int pins = Derived.value(row.cell(scratch));
            int total = Derived.value(row.cell(score));
            if (pins > 0 && total > 0 && pins + Derived.value(row.cell(handicap)) != total) {
                throw new BadSheet(
                        BadSheet.Cause.UNCLEAR_SCORES, header.title(score), header.title(scratch), row.line());
            }
        });
        return grid.with(header.scoredFrom(scratch));
    }

    private static void requireNames(Header header, List<Row> sample) throws BadSheet {
        if (!sample.isEmpty() && sample.stream().allMatch(Row::namesSeveral)) {
            throw new BadSheet(
                    BadSheet.Cause.UNCLEAR_NAMES, header.title(header.names().get(0)));
        }
        List<String> names = sample.stream()
                .flatMap(row -> header.names().stream().map(row::cell))
                .filter(name -> !name.isEmpty())
                .toList();
        if (!names.isEmpty()
                && names.stream().allMatch(name -> Numbers.whole(name).isPresent() || Bowlers.nobody(name))
                && !names.stream().allMatch(Bowlers::nobody)) {
            throw new BadSheet(
                    BadSheet.Cause.NO_HEADER,
                    BadSheet.Missing.NAMES,
                    String.join(
                            ", ",
                            header.titles().stream().limit(20).map(Names::clean).toList()));
        }
    }

    /** A score that is always the sum of the columns just before it may be a night's series, or have a handicap in it. */
    private static void requireOneGame(Header header, List<Row> sample) throws BadSheet {
        Integer score = header.columns().get(Column.SCORE);
        if (score == null
                || header.layout() != Header.Layout.GAME
                || !header.balls().isEmpty()) {
            return;
        }

        int[] scores = values(sample, score);
        int[] sum = new int[scores.length];
        for (int column = score - 1; column >= Math.max(0, score - MOST_GAMES_IN_A_SUM); column--) {
            int[] part = values(sample, column);
            if (IntStream.of(part).filter(value -> value > Card.FRAMES).count() < 2) {
                return;
            }
            Arrays.setAll(sum, row -> sum[row] + part[row]);
            if (column < score - 1 && Arrays.equals(sum, scores)) {
                throw new BadSheet(BadSheet.Cause.SCORE_IS_A_SUM, header.title(score));
            }
        }
    }

    private static int[] values(List<Row> sample, int column) {
        return sample.stream().mapToInt(row -> Derived.value(row.cell(column))).toArray();
    }

    private static boolean banded(Header header) {
        return header.layout() == Header.Layout.OCCASIONS
                && header.sources().stream().distinct().count()
                        < header.sources().size();
    }

    private static Grid withoutDerived(Grid grid, List<Row> sample) {
        List<int[]> earlier = new ArrayList<>();
        List<Integer> kept = new ArrayList<>();
        for (int column : grid.header().numbered()) {
            int[] values = values(sample, column);
            // Nobody bowls the same score every time, but a fee or a lane's number stays the same.
            boolean constant = values.length > 2
                    && values[0] > 0
                    && IntStream.of(values).distinct().count() == 1;
            if (!Derived.from(earlier, values)
                    && !constant
                    && !(Bowlers.best(grid.header().title(column)) && Derived.highest(earlier, values))) {
                earlier.add(values);
                kept.add(column);
            }
        }
        return grid.with(grid.header().with(grid.header().names(), kept));
    }
}
