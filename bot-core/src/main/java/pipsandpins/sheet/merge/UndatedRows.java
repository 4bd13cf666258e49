package pipsandpins.sheet.merge;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Nights;
import pipsandpins.bowling.Report;
import pipsandpins.sheet.SheetEntry;

/**
 * One bowler's stored rows that have neither date nor week. Only their scores tell them apart, so they are compared
 * whole, and only with a file that holds most rows of the one that brought them.
 */
final class UndatedRows {
    /** One equal score may well be chance. */
    private static final int FEWEST_NOW_DATED = 2;

    private record Scores(String season, Format format, List<Integer> pins) {
        static Scores of(List<Bowled> row) {
            return new Scores(
                    Nights.seasonIn(row.get(0).night()),
                    row.get(0).format(),
                    row.stream().map(Bowled::pins).toList());
        }
    }

    /** The file is the entry that first brought it. */
    private record StoredRow(String file, List<Report> games) {
        Scores scores() {
            return Scores.of(games.stream().map(Report::bowled).toList());
        }
    }

    private final Map<Scores, Deque<List<Report>>> again = new HashMap<>();
    private final Map<Integer, Deque<Report>> singles = new HashMap<>();
    /** The games of each file that have got no date since, the oldest file first. */
    private final Map<String, List<Report>> files = new LinkedHashMap<>();

    private int lastNumber;

    UndatedRows(List<Report> saved, Set<String> sentAgain) {
        Set<Long> dated = saved.stream()
                .filter(report -> report.bowled().day() != null)
                .map(Report::game)
                .collect(toSet());
        for (StoredRow row : stored(saved)) {
            Report first = row.games.get(0);
            if (!dated.contains(first.game())) {
                files.computeIfAbsent(row.file, none -> new ArrayList<>()).addAll(row.games);
            }
            lastNumber = Math.max(lastNumber, Nights.rowIn(first.bowled().night()));
            if (sentAgain.contains(row.file)) {
                again.computeIfAbsent(row.scores(), none -> new ArrayDeque<>()).add(row.games);
            } else if (first.bowled().night().isEmpty() && !dated.contains(first.game())) {
                singles.computeIfAbsent(first.pins(), none -> new ArrayDeque<>())
                        .add(first);
            }
        }
    }

    static boolean isRow(Bowled game) {
        return !game.summary()
                && game.day() == null
                && Nights.weekIn(game.night()).isEmpty();
    }

    /** The games of each row. Where a row is one game, they have no row's label. */
    static List<List<SheetEntry>> rows(List<SheetEntry> games) {
        return games.stream()
                .collect(groupingBy(
                        game -> List.of(game.tab(), game.line(), game.bowled().night()), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .flatMap(row -> Nights.rowIn(row.get(0).bowled().night()) > 0
                        ? Stream.of(row)
                        : row.stream().map(List::of))
                .toList();
    }

    /** The entries of the earlier files that have more than half of their rows in this one. {@code entries} is by bowler. */
    static Set<String> filesSentAgain(Map<String, List<SheetEntry>> entries, Merge.Book book) {
        if (entries.values().stream().flatMap(List::stream).noneMatch(entry -> isRow(entry.bowled()))) {
            return Set.of();
        }
        Map<String, Integer> heldLessMissing = new HashMap<>();
        for (String player : book.bowlersOfUndatedRows()) {
            Map<Scores, Long> sent = rows(entries.getOrDefault(player, List.of()).stream()
                            .filter(entry -> isRow(entry.bowled()))
                            .toList())
                    .stream()
                    .collect(groupingBy(UndatedRows::scores, counting()));
            stored(book.of(player)).stream()
                    .collect(groupingBy(StoredRow::file, groupingBy(StoredRow::scores, counting())))
                    .forEach((file, rows) -> rows.forEach((scores, count) -> heldLessMissing.merge(
                            file, (int) (2 * Math.min(count, sent.getOrDefault(scores, 0L)) - count), Integer::sum)));
        }
        heldLessMissing.values().removeIf(lead -> lead <= 0);
        return heldLessMissing.keySet();
    }

    /** The stored row with just these scores, which is then used up. */
    Optional<List<Report>> take(List<SheetEntry> row) {
        return Optional.ofNullable(again.get(scores(row))).map(Deque::poll);
    }

    /** A stored game with this score and no label, from a file that is not being sent again. It is then used up. */
    Optional<Report> takeSingle(int pins) {
        return Optional.ofNullable(singles.get(pins)).map(Deque::poll);
    }

    /**
     * The stored games that these dated ones tell of, if the same sheet was once read without its dates. A sheet grows at
     * its top or its bottom, so each earlier file's scores must stand at one end of those that are left.
     */
    Function<SheetEntry, Optional<Report>> nowDated(List<SheetEntry> dated) {
        // Two equal scores on one line are equal entries, and yet two games.
        IdentityHashMap<SheetEntry, Report> known = new IdentityHashMap<>();
        List<SheetEntry> rest = dated;
        for (List<Report> file : files.values()) {
            int games = file.size();
            int after = rest.size() - games;
            if (after < 0 || (known.isEmpty() && games < FEWEST_NOW_DATED)) {
                continue;
            }
            boolean atTop = sameScores(rest.subList(0, games), file);
            if (atTop || sameScores(rest.subList(after, rest.size()), file)) {
                for (int game = 0; game < games; game++) {
                    known.put(rest.get(atTop ? game : after + game), file.get(game));
                }
                file.forEach(used ->
                        singles.getOrDefault(used.pins(), new ArrayDeque<>()).remove(used));
                rest = atTop ? rest.subList(games, rest.size()) : rest.subList(0, after);
            }
        }
        return entry -> Optional.ofNullable(known.get(entry));
    }

    private static boolean sameScores(List<SheetEntry> entries, List<Report> reports) {
        return IntStream.range(0, reports.size())
                .allMatch(game ->
                        entries.get(game).bowled().pins() == reports.get(game).pins());
    }

    /** The rows that the file had before and no longer has, in their order. */
    List<List<Report>> left() {
        return again.values().stream()
                .flatMap(Deque::stream)
                .sorted(Comparator.comparingLong(row -> row.get(0).turn()))
                .toList();
    }

    /** Each file numbers its rows from 1, and two rows with one label would be taken for one night. */
    String freeLabel(String label) {
        return Nights.rowIn(label) == 0 ? label : Nights.row(++lastNumber, Nights.seasonIn(label));
    }

    private static Scores scores(List<SheetEntry> row) {
        return Scores.of(row.stream().map(SheetEntry::bowled).toList());
    }

    /** With each game's latest score. The reports are in the order told. */
    private static List<StoredRow> stored(List<Report> saved) {
        Map<List<Object>, List<Report>> rows = new LinkedHashMap<>();
        saved.stream()
                .filter(report -> report.fromFile() && isRow(report.bowled()))
                .collect(groupingBy(Report::game, LinkedHashMap::new, toList()))
                .forEach((game, reports) -> {
                    String label = reports.get(0).bowled().night();
                    rows.computeIfAbsent(
                                    List.of(reports.get(0).origin().entry(), Nights.rowIn(label) > 0 ? label : game),
                                    first -> new ArrayList<>())
                            .add(reports.get(reports.size() - 1));
                });
        return rows.entrySet().stream()
                .map(row -> new StoredRow(row.getKey().get(0).toString(), row.getValue()))
                .toList();
    }
}
