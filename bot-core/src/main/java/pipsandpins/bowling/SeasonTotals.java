package pipsandpins.bowling;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Relates one bowler's season totals to their single games. Totals count for what is left without the games that they include. */
public final class SeasonTotals {
    private static final Pattern YEAR = Pattern.compile("\\d{4}");

    private final List<Report> totals = new ArrayList<>();

    /** Single traditional games, by the totals that include them, or under 0. */
    private final Map<Long, List<Report>> games = new HashMap<>();

    SeasonTotals(ReportIndex index) {
        Map<Long, Report> known = index.counted()
                .filter(report -> report.bowled().summary())
                .collect(toMap(index::game, report -> report));
        known.values().stream()
                .filter(report -> report.bowled().games() > 0)
                .sorted(Comparator.comparingLong(Report::turn))
                .forEach(totals::add);
        index.counted()
                .filter(report -> !report.bowled().summary() && report.bowled().format() == Format.TRADITIONAL)
                .forEach(report -> games.computeIfAbsent(
                                index.with(report).stream()
                                        .map(Report::partOf)
                                        .filter(known::containsKey)
                                        .findFirst()
                                        .orElse(0L),
                                first -> new ArrayList<>())
                        .add(report.pointingTo(index.game(report), report.joinedBy())));
    }

    /** Whether a game may have been bowled in the season of these totals. */
    public static boolean mayLieIn(Bowled game, Bowled totals) {
        String season = Nights.seasonIn(totals.night());
        if (game.day() == null) {
            String own = Nights.seasonIn(game.night());
            return season.isEmpty() || own.isEmpty() || own.equals(season);
        }
        // A season such as 2024/25 has two years.
        String year = "" + game.day().getYear();
        return (totals.day() == null || !game.day().isAfter(totals.day()))
                && (!YEAR.matcher(season).find() || season.contains(year) || season.endsWith(year.substring(2)));
    }

    public static Career.Sum sum(List<Report> reports) {
        return reports.stream().map(Report::bowled).reduce(Career.Sum.NONE, Career.Sum::plus, Career.Sum::plus);
    }

    /** Of these games, all or those that came one way, if they make just this sum. Otherwise none. */
    public static List<Report> making(Career.Sum wanted, List<Report> games) {
        return Stream.<Function<Report, Object>>of(
                        report -> "",
                        report -> report.origin().source(),
                        report -> report.origin().entry())
                .flatMap(way -> games.stream().collect(groupingBy(way)).values().stream())
                .filter(some -> sum(some).equals(wanted))
                .findFirst()
                .orElse(List.of());
    }

    public List<Report> all() {
        return totals;
    }

    /** What these totals count for beside the games that they include. */
    public Career.Sum rest(List<Report> some) {
        return sum(some)
                .minus(sum(some.stream()
                        .flatMap(each -> games.getOrDefault(each.game(), List.of()).stream())
                        .toList()));
    }

    /** The games that no totals include yet, and that these could. */
    public List<Report> mayInclude(Report some) {
        return games.getOrDefault(0L, List.of()).stream()
                .filter(game -> mayInclude(some, game))
                .toList();
    }

    /** Totals include no game that was bowled after they were told. */
    public static boolean mayInclude(Report totals, Report game) {
        LocalDate told = totals.origin().toldOn();
        LocalDate day = game.bowled().day();
        return game.bowled().format() == Format.TRADITIONAL
                && mayLieIn(game.bowled(), totals.bowled())
                && (told == null || day == null || !day.isAfter(told));
    }

    /** Takes these games out of those that other totals may include. */
    public void include(List<Report> some) {
        Set<Long> taken = some.stream().map(Report::game).collect(toSet());
        games.computeIfPresent(
                0L,
                (none, free) -> free.stream()
                        .filter(game -> !taken.contains(game.game()))
                        .toList());
    }
}
