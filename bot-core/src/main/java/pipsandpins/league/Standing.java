package pipsandpins.league;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A team's row in the standings. Teams that nothing separates share a place.
 *
 * @param lost the points of its matches that it did not win
 * @param played its matches that count, byes included
 */
public record Standing(
        int place, int team, HalfPoints points, int scratch, int withHandicap, HalfPoints lost, int played) {
    private static final Comparator<Standing> BY_POINTS_THEN_PINS =
            Comparator.comparingInt((Standing row) -> -row.points.halves()).thenComparingInt(row -> -row.withHandicap);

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
                        row.played))
                .toList();
    }

    private static Standing total(int team, List<Match> counted) {
        List<Match> own =
                counted.stream().filter(match -> match.teams().contains(team)).toList();
        List<Side> sides =
                own.stream().map(match -> match.side(team).orElseThrow()).toList();
        HalfPoints won = own.stream().map(match -> match.points(team)).reduce(HalfPoints.NONE, HalfPoints::plus);
        HalfPoints lost = new HalfPoints(
                own.stream().mapToInt(match -> match.atStake(team).halves()).sum() - won.halves());
        return new Standing(
                0,
                team,
                won,
                sides.stream().mapToInt(side -> side.sum(Side.Game::scratch)).sum(),
                sides.stream()
                        .mapToInt(side -> side.sum(Side.Game::withHandicap))
                        .sum(),
                lost,
                own.size());
    }

    private int halvesAgainstEquals(List<Standing> rows, List<Match> counted) {
        return counted.stream()
                .filter(match -> match.teams().contains(team)
                        && match.opponent(team)
                                .filter(other -> BY_POINTS_THEN_PINS.compare(this, rows.get(other)) == 0)
                                .isPresent())
                .mapToInt(match -> match.points(team).halves())
                .sum();
    }
}
