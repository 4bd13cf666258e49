package pipsandpins.sheet;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Nights;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.SeasonTotals;
import pipsandpins.text.Names;

/** Holds a file's totals back until all of it is read, and passes on those that count no game a second time. */
final class TotalsFilter {
    /** A table, or one week or date of it. Where most bowlers have several rows, {@code listing} says which of them. */
    private record Part(int table, @Nullable LocalDate day, String night, int listing) {}

    private final Set<Doubt> denied;
    private final Consumer<SheetEntry> entries;

    /** Each bowler's games, counted by their year or season. */
    private final Map<String, Map<Bowled, Integer>> gamesByBowler = new HashMap<>();

    private final Map<Part, List<SheetEntry>> parts = new LinkedHashMap<>();

    /** With the names that each is about. */
    private final Map<Doubt, List<String>> doubts = new EnumMap<>(Doubt.class);

    TotalsFilter(Set<Doubt> denied, Consumer<SheetEntry> entries) {
        this.denied = denied;
        this.entries = entries;
    }

    /** Passes a game on, and notes it if there are other tables, whose totals might hold it. */
    void add(int table, boolean alone, SheetEntry entry) {
        Bowled bowled = entry.bowled();
        if (bowled.summary()) {
            parts.computeIfAbsent(new Part(table, bowled.day(), bowled.night(), 0), first -> new ArrayList<>())
                    .add(entry);
            return;
        }
        if (!alone) {
            gamesOf(entry).merge(when(bowled), 1, Integer::sum);
        }
        entries.accept(entry);
    }

    Map<Doubt, List<String>> finish(Consumer<Skip> skips) {
        splitListings();
        parts.values().forEach(rows -> dropSubtotals(rows, skips));
        Map<List<Object>, Integer> firstTable = new HashMap<>();
        for (Map.Entry<Part, List<SheetEntry>> part :
                (running() ? Map.of(new Part(0, null, "", 0), latest(skips)) : parts).entrySet()) {
            int table = part.getKey().table;
            for (SheetEntry entry : part.getValue()) {
                int games = gamesOf(entry).entrySet().stream()
                        .filter(some -> SeasonTotals.mayLieIn(some.getKey(), entry.bowled()))
                        .mapToInt(Map.Entry::getValue)
                        .sum();
                int first = firstTable.computeIfAbsent(
                        List.of(
                                bowler(entry),
                                entry.bowled().games(),
                                entry.bowled().pins()),
                        same -> table);
                if (2 * games >= entry.bowled().games()) {
                    skips.accept(entry.skipped(Skip.Reason.GAMES_ON_ANOTHER_SHEET));
                } else if (first != table) {
                    skips.accept(entry.skipped(Skip.Reason.SAME_TOTALS));
                } else {
                    entries.accept(entry);
                }
            }
        }
        return doubts;
    }

    /** A few bowlers with two rows have bowled for two teams. If most have, the table is several in one. */
    private void splitListings() {
        Map<Part, List<SheetEntry>> whole = new LinkedHashMap<>(parts);
        parts.clear();
        whole.forEach((part, rows) -> {
            boolean several = mostRecur(rows.stream().map(TotalsFilter::bowler));
            Map<String, Integer> seen = new HashMap<>();
            rows.forEach(row -> parts.computeIfAbsent(
                            new Part(
                                    part.table,
                                    part.day,
                                    part.night,
                                    several ? seen.merge(bowler(row), 1, Integer::sum) : 0),
                            first -> new ArrayList<>())
                    .add(row));
        });
    }

    private static boolean mostRecur(Stream<String> bowlers) {
        Collection<Long> rows =
                bowlers.collect(groupingBy(bowler -> bowler, counting())).values();
        return 2 * rows.stream().filter(count -> count > 1).count() > rows.size();
    }

    private void dropSubtotals(List<SheetEntry> rows, Consumer<Skip> skips) {
        Map<SheetEntry, Boolean> sums = Subtotals.in(rows);
        rows.removeIf(row -> {
            Boolean likely = sums.get(row);
            if (likely == null) {
                return false;
            }
            Doubt doubt = likely ? Doubt.SUBTOTALS : Doubt.SUMS_BY_CHANCE;
            doubts.computeIfAbsent(doubt, first -> new ArrayList<>())
                    .add(row.bowled().player());
            boolean dropped = likely != denied.contains(doubt);
            if (dropped) {
                skips.accept(
                        new Skip(row.line(), Skip.Reason.SUM_ROW, row.bowled().player(), row.tab()));
            }
            return dropped;
        });
    }

    /** Whether the counts of games that change from one part to the next mostly change the same way. */
    private boolean running() {
        Map<List<String>, Integer> before = new HashMap<>();
        int rises = 0;
        int falls = 0;
        for (List<SheetEntry> part : parts.values()) {
            for (Map.Entry<List<String>, Integer> now : part.stream()
                    .collect(groupingBy(
                            TotalsFilter::bowlerInSeason,
                            summingInt(row -> row.bowled().games())))
                    .entrySet()) {
                int change = now.getValue()
                        - Objects.requireNonNullElse(before.put(now.getKey(), now.getValue()), now.getValue());
                rises += change > 0 ? 1 : 0;
                falls += change < 0 ? 1 : 0;
            }
        }
        if (rises + falls == 0 || 3 * Math.max(rises, falls) < 2 * (rises + falls)) {
            return false;
        }
        doubts.put(Doubt.RUNNING_TOTALS, List.of());
        return !denied.contains(Doubt.RUNNING_TOTALS);
    }

    /** Each bowler's rows in the part where they have the most games, as the whole season's. */
    private List<SheetEntry> latest(Consumer<Skip> skips) {
        Map<List<String>, List<SheetEntry>> most = new LinkedHashMap<>();
        ToIntFunction<List<SheetEntry>> games =
                rows -> rows.stream().mapToInt(row -> row.bowled().games()).sum();
        parts.values()
                .forEach(part -> part.stream()
                        .collect(groupingBy(TotalsFilter::bowlerInSeason, LinkedHashMap::new, toList()))
                        .forEach((bowler, rows) ->
                                most.merge(bowler, rows, BinaryOperator.maxBy(Comparator.comparingInt(games)))));
        Set<SheetEntry> kept = most.values().stream().flatMap(List::stream).collect(toCollection(LinkedHashSet::new));
        parts.values().stream()
                .flatMap(List::stream)
                .filter(row -> !kept.contains(row))
                .forEach(row -> skips.accept(row.skipped(Skip.Reason.EARLIER_TOTALS)));
        return kept.stream()
                .map(row -> new SheetEntry(
                        row.line(),
                        row.key(),
                        row.bowled()
                                .on(
                                        null,
                                        Nights.season(
                                                Nights.seasonIn(row.bowled().night()))),
                        row.tab(),
                        false))
                .toList();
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

    private static List<String> bowlerInSeason(SheetEntry entry) {
        return List.of(bowler(entry), Nights.seasonIn(entry.bowled().night()));
    }

    private static String bowler(SheetEntry entry) {
        return Names.key(entry.bowled().player());
    }

    private Map<Bowled, Integer> gamesOf(SheetEntry entry) {
        return gamesByBowler.computeIfAbsent(bowler(entry), first -> new HashMap<>());
    }
}
