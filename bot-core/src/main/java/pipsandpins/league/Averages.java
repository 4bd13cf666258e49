package pipsandpins.league;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Each bowler's league games, and the average that holds in any week. */
public final class Averages {
    private static final Sum NONE = new Sum(0, 0);

    private final Season season;
    /** By bowler and then by week: the sum of that week and all before it. */
    private final Map<String, Sum[]> sums = new LinkedHashMap<>();

    public record Sum(int games, int pins) {
        public Optional<Integer> average() {
            return games == 0 ? Optional.empty() : Optional.of(pins / games);
        }

        /** With its fraction, for ranking. */
        public double exactAverage() {
            return (double) pins / Math.max(1, games);
        }
    }

    Averages(Season season, EarlierWeeks earlier) {
        this.season = season;
        int weeks = season.latestWeek();
        earlier.sums()
                .forEach((bowler, sum) ->
                        sums.put(bowler, Collections.nCopies(weeks + 1, sum).toArray(Sum[]::new)));
        for (TeamSheet sheet : season.sheets()) {
            for (TeamSheet.Line line : sheet.lines()) {
                Sum[] byWeek = sums.computeIfAbsent(
                        line.bowler(),
                        bowler -> Collections.nCopies(weeks + 1, NONE).toArray(Sum[]::new));
                // The sheets come in week order, so all later weeks have the same sum so far.
                Arrays.fill(
                        byWeek,
                        sheet.week(),
                        weeks + 1,
                        new Sum(byWeek[weeks].games() + line.games(), byWeek[weeks].pins() + line.pins()));
            }
        }
    }

    /** Everyone on a latest roster, or with a game up to this week. */
    public List<String> bowlers(int week) {
        return Stream.concat(
                        season.teams().stream().flatMap(team -> team.roster().stream()),
                        sums.keySet().stream()
                                .filter(bowler -> upTo(bowler, week).games() > 0))
                .distinct()
                .toList();
    }

    public Sum upTo(String bowler, int week) {
        Sum[] byWeek = sums.get(bowler);
        return byWeek == null || week < 0 ? NONE : byWeek[Math.min(week, byWeek.length - 1)];
    }

    /** What is known before the week is bowled: the entering average until enough games have replaced it. */
    public Optional<Integer> before(String bowler, int week) {
        Sum earlier = upTo(bowler, week - 1);
        boolean established =
                earlier.games() > 0 && earlier.games() >= season.terms().established();
        return Optional.ofNullable(season.entering().get(bowler))
                .filter(average -> !established)
                .or(earlier::average);
    }

    /** The average that holds in this week. A bowler with no earlier one gets that of the week itself. */
    Optional<Integer> in(String bowler, int week) {
        return before(bowler, week).or(() -> upTo(bowler, week).average());
    }
}
