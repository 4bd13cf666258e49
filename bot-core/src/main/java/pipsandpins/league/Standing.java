package pipsandpins.league;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A team's row in the standings. Teams that nothing separates share a place.
 *
 * @param lost the points of its matches that it did not win
 * @param played its matches that count, byes included
 * @param difference in a Swedish league, the points won within its matches less its opponents'; otherwise 0
 */
public record Standing(
        int place,
        int team,
        HalfPoints points,
        int scratch,
        int withHandicap,
        HalfPoints lost,
        int played,
        int difference) {
    private static final int FOR_A_SWEDISH_WIN = 2;

    private static final Comparator<Standing> BY_POINTS_THEN_PINS = Comparator.comparingInt(
                    (Standing row) -> -row.points.halves())
            .thenComparingInt(row -> -row.difference)
            .thenComparingInt(row -> -row.withHandicap);

    static List<Standing> table(int teams, List<Match> matches) {
        List<Match> counted = matches.stream().filter(Match::counts).toList();
        List<Standing> rows =
                IntStream.range(0, teams).mapToObj(team -> total(team, counted)).toList();
        List<Integer> amongEquals =
                rows.stream().map(row -> row.halvesAgainstEquals(rows, counted)).toList();
        Comparator<Standing> order = BY_POINTS_THEN_PINS.thenComparingInt(row -> -amongEquals.get(row.team));
        return rows.stream()
                .sorted(order)
                .map(row -> new Standing(
                        1
                                + (int) rows.stream()
                                        .filter(other -> order.compare(other, row) < 0)
                                        .count(),
                        row.team,
                        row.points,
                        row.scratch,
                        row.withHandicap,
                        row.lost,
                        row.played,
                        row.difference))
                .toList();
    }

    private static Standing total(int team, List<Match> counted) {
        return counted.stream()
                .filter(match -> match.teams().contains(team))
                .map(match -> of(team, match))
                .reduce(new Standing(0, team, HalfPoints.NONE, 0, 0, HalfPoints.NONE, 0, 0), Standing::plus);
    }

    /** What one match adds to a team's row. */
    private static Standing of(int team, Match match) {
        List<Contest> contests = match.contests(team);
        int halves =
                contests.stream().mapToInt(contest -> contest.won().halves()).sum();
        int atStake = contests.stream().mapToInt(Contest::stake).sum();
        int difference = 0;
        if (match.stakes().swedish()) {
            difference =
                    (halves - match.points(match.opponent(team).orElseThrow()).halves()) / 2;
            atStake = FOR_A_SWEDISH_WIN;
            halves = FOR_A_SWEDISH_WIN * (1 + Integer.signum(difference));
        }
        Effort pins = match.side(team).orElseThrow().effort(Contest.SERIES, Contest.TEAM);
        return new Standing(
                0,
                team,
                new HalfPoints(halves),
                pins.scratch(),
                pins.withHandicap(),
                new HalfPoints(2 * atStake - halves),
                1,
                difference);
    }

    private Standing plus(Standing more) {
        return new Standing(
                0,
                team,
                points.plus(more.points),
                scratch + more.scratch,
                withHandicap + more.withHandicap,
                lost.plus(more.lost),
                played + more.played,
                difference + more.difference);
    }

    private int halvesAgainstEquals(List<Standing> rows, List<Match> counted) {
        return counted.stream()
                .filter(match -> match.teams().contains(team)
                        && match.opponent(team)
                                .filter(other -> BY_POINTS_THEN_PINS.compare(this, rows.get(other)) == 0)
                                .isPresent())
                .mapToInt(match -> of(team, match).points.halves())
                .sum();
    }
}
