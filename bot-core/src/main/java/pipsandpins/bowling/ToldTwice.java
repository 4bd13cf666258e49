package pipsandpins.bowling;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Saved reports that tell of games which other saved reports tell of too.
 *
 * @param changed those reports as they should be, and any whose date they correct
 * @param games one report for each game that is counted twice now
 */
public record ToldTwice(List<Report> changed, List<Report> games, List<SameGames.Join> joins) {
    /** For when two people turn out to be one. */
    public static ToldTwice between(List<Report> one, List<Report> other, String request) {
        return of(one, other, (a, b) -> !a.bowled().player().equals(b.bowled().player()), request);
    }

    /** Among reports that were never compared, unless someone has kept them apart. */
    public static ToldTwice amongUncompared(List<Report> reports, String request) {
        Predicate<Report> old =
                report -> report.origin().toldOn() == null && !report.joinedBy().equals(Report.APART);
        return of(
                List.of(),
                reports,
                (a, b) -> old.test(a)
                        && old.test(b)
                        && !(a.fromFile()
                                && b.fromFile()
                                && a.bowled().summary() == b.bowled().summary()),
                request);
    }

    /** For when some reports have been corrected, and may now agree with the others. */
    public static ToldTwice afterCorrecting(List<Report> corrected, List<Report> others, String request) {
        return of(
                others,
                corrected,
                (a, b) -> !a.bowled().summary() && !b.bowled().summary(),
                request);
    }

    private static ToldTwice of(
            List<Report> first, List<Report> later, BiPredicate<Report, Report> comparable, String request) {
        SameGames same = SameGames.retelling(first, later, comparable);
        Map<Long, Report> changed = same.changed(request).stream().collect(toMap(Report::id, report -> report));
        List<Report> games = same.joins().stream().map(SameGames.Join::report).collect(toCollection(ArrayList::new));
        SeasonTotals seasons = same.totals();
        Map<Bowled, Report> seen = new HashMap<>();
        for (Report totals : seasons.all()) {
            Report twin = seen.putIfAbsent(totals.bowled().by(""), totals);
            if (twin != null && comparable.test(totals, twin)) {
                same.savedWith(totals)
                        .forEach(report -> changed.put(report.id(), report.pointingTo(twin.game(), request)));
                games.add(totals);
            } else {
                List<Report> included = SeasonTotals.making(
                        seasons.rest(List.of(totals)),
                        seasons.mayInclude(totals).stream()
                                .filter(game -> comparable.test(game, totals))
                                .toList());
                seasons.include(included);
                games.addAll(included);
                included.stream()
                        .flatMap(game ->
                                same.savedWith(game).stream().map(report -> changed.getOrDefault(report.id(), report)))
                        .toList()
                        .forEach(report -> changed.put(
                                report.id(), report.includedIn(totals).pointingTo(report.game(), request)));
            }
        }
        return new ToldTwice(List.copyOf(changed.values()), games, same.joins());
    }
}
