package pipsandpins.league;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * A pairing, and as much as has been bowled of it.
 *
 * @param teams two, or one that has the bye
 * @param sides by team, for those whose sheet is in
 */
public record Match(List<Integer> teams, Map<Integer, Side> sides, Terms.Points stakes) {
    /** Whether every team's sheet is in. Until then the match gives neither points nor pins. */
    public boolean counts() {
        return sides.size() == teams.size();
    }

    public Optional<Side> side(int team) {
        return Optional.ofNullable(sides.get(team));
    }

    public Optional<Integer> opponent(int team) {
        return teams.stream().filter(other -> other != team).findFirst();
    }

    public HalfPoints points(int team) {
        if (!counts()) {
            return HalfPoints.NONE;
        }
        List<Side.Game> own = side(team).orElseThrow().games();
        Optional<List<Side.Game>> theirs = opponent(team).flatMap(this::side).map(Side::games);
        int halves = stakes.total() * halvesWon(own, theirs.orElse(List.of()));
        for (int game = 0; game < own.size(); game++) {
            halves += stakes.game()
                    * halvesWon(
                            own.subList(game, game + 1),
                            theirs.isPresent() ? theirs.get().subList(game, game + 1) : List.of());
        }
        return new HalfPoints(halves);
    }

    /** What a team could have won, had it won everything. */
    HalfPoints atStake(int team) {
        return new HalfPoints(2
                * (stakes.total()
                        + stakes.game() * side(team).orElseThrow().games().size()));
    }

    /** Whether a team had nobody to beat in this game, counted from 0, and so bowled against its target. */
    public boolean againstTarget(int team, int game) {
        return counts()
                && opponent(team)
                        .flatMap(this::side)
                        .map(theirs -> !theirs.games().get(game).legal())
                        .orElse(true);
    }

    /**
     * The halves won, 0 to 2, of one point for these games together. Against a bye or forfeit, the team must reach its
     * target.
     */
    private static int halvesWon(List<Side.Game> own, List<Side.Game> theirs) {
        if (forfeited(own)) {
            return 0;
        }
        if (forfeited(theirs)) {
            return sum(own, Side.Game::scratch) >= sum(own, Side.Game::target) ? 2 : 0;
        }
        return 1 + Integer.signum(sum(own, Side.Game::withHandicap) - sum(theirs, Side.Game::withHandicap));
    }

    private static int sum(List<Side.Game> games, ToIntFunction<Side.Game> figure) {
        int sum = 0;
        for (Side.Game game : games) {
            sum += figure.applyAsInt(game);
        }
        return sum;
    }

    private static boolean forfeited(List<Side.Game> games) {
        return sum(games, game -> game.legal() ? 1 : 0) == 0;
    }
}
