package pipsandpins.bowling;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One bowler's reports, found by their game, their night or their line on a sheet. */
final class ReportIndex {

    /** Sorts after every key that starts with what stands before it. */
    private static final char END = Character.MAX_VALUE;

    private final Map<Long, List<Report>> games = new HashMap<>();
    private final Map<Long, Long> moved = new HashMap<>();

    /** What was told outside the league. A key starts with the date, or with none with the night's label. */
    private final NavigableMap<String, List<Report>> nights = new TreeMap<>();

    private final Map<String, List<Report>> lines = new HashMap<>();

    /** The entry of each line, under its date, the date of its sending and its week. */
    private final NavigableMap<String, String> linesByDay = new TreeMap<>();

    /** Makes it known as a report of its game. It is compared with others only once it is {@link #file}d. */
    void know(Report report) {
        games.computeIfAbsent(game(report), first -> new ArrayList<>(1)).add(report);
    }

    void file(Report report) {
        String entry = report.origin().entry();
        if (report.onSheet()) {
            if (!lines.containsKey(entry)) {
                Stream.concat(daysOf(report).map(day -> day + " "), weekOf(report).stream())
                        .forEach(start -> linesByDay.put(start + entry, entry));
            }
            lines.computeIfAbsent(entry, first -> new ArrayList<>()).add(report);
        } else if (!report.bowled().summary()) {
            nights.computeIfAbsent(nightKey(report), first -> new ArrayList<>()).add(report);
        }
    }

    long game(Report report) {
        long game = report.game();
        for (Long next = moved.get(game); next != null; next = moved.get(game)) {
            game = next;
        }
        return game;
    }

    boolean same(Report one, Report other) {
        return game(one) == game(other);
    }

    /** All reports of its game. */
    List<Report> with(Report report) {
        return games.getOrDefault(game(report), List.of());
    }

    /** For each game, the report that counts. */
    Stream<Report> counted() {
        return games.values().stream().map(reports -> Collections.max(reports, Report.BY_WEIGHT));
    }

    /** Makes this report's game the known one's. */
    void join(Report report, Report known) {
        List<Report> reports = games.remove(game(report));
        moved.put(game(report), game(known));
        if (reports != null) {
            games.computeIfAbsent(game(known), first -> new ArrayList<>()).addAll(reports);
        }
    }

    /** The games told for this report's night, in the order bowled. */
    List<Report> night(Report report) {
        return inOrder(nights.getOrDefault(nightKey(report), List.of()));
    }

    /** The nights of its date, or with none its own. */
    Stream<List<Report>> nightsBeside(Report report) {
        LocalDate day = report.bowled().day();
        return day == null
                ? Stream.of(night(report))
                : from(nights, day + " ", day + " ")
                        .map(Map.Entry::getValue)
                        .filter(night -> night.get(0).bowled().format()
                                == report.bowled().format())
                        .map(this::inOrder);
    }

    /** The traditional nights on which a sheet's games may have been bowled. */
    Stream<List<Report>> nightsNear(Report sheet) {
        return Stream.concat(
                        daysOf(sheet).flatMap(day -> near(nights, day)),
                        weekOf(sheet).stream().flatMap(week -> from(nights, week, week)))
                .map(Map.Entry::getKey)
                .distinct()
                .map(key -> nights.getOrDefault(key, List.of()))
                .filter(night -> night.get(0).bowled().format() == Format.TRADITIONAL)
                .map(this::inOrder);
    }

    /** The lines that may hold the games of this report's night. */
    Stream<List<Report>> linesNear(Report report) {
        LocalDate day = report.bowled().day();
        return (day == null
                        ? weekOf(report).stream().flatMap(week -> from(linesByDay, week, week))
                        : near(linesByDay, day))
                .filter(line -> report.bowled().format() == Format.TRADITIONAL)
                .map(Map.Entry::getValue)
                .distinct()
                .map(entry -> lines.getOrDefault(entry, List.of()));
    }

    /** A sheet's own date, and the day on which someone sent it. */
    static Stream<LocalDate> daysOf(Report sheet) {
        return Stream.concat(
                        Stream.ofNullable(sheet.bowled().day()),
                        sheet.origin().author().isEmpty()
                                ? Stream.empty()
                                : Stream.ofNullable(sheet.origin().toldOn()))
                .distinct();
    }

    static String nightKey(Report report) {
        Bowled game = report.bowled();
        return (game.day() == null ? "" : game.day()) + " " + game.night() + " " + game.format();
    }

    private static Optional<String> weekOf(Report report) {
        return Nights.weekIn(report.bowled().night()).map(week -> " " + week + " ");
    }

    private static <T> Stream<Map.Entry<String, T>> near(NavigableMap<String, T> all, LocalDate day) {
        return from(all, day.minusDays(SameGames.NEAR_DAYS) + " ", day.plusDays(SameGames.NEAR_DAYS) + " ");
    }

    private static <T> Stream<Map.Entry<String, T>> from(
            NavigableMap<String, T> all, String firstStart, String lastStart) {
        return all.subMap(firstStart, lastStart + END).entrySet().stream();
    }

    /** One report a game: the latest, which may correct the others. */
    private List<Report> inOrder(List<Report> reports) {
        Map<Long, Report> latest = new LinkedHashMap<>();
        reports.forEach(report -> latest.merge(game(report), report, (a, b) -> b.id() >= a.id() ? b : a));
        return latest.values().stream()
                .sorted(Comparator.comparingLong(Report::turn))
                .toList();
    }
}
