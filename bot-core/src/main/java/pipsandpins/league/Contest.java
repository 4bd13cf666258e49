package pipsandpins.league;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One thing that a match gives points for, as one team sees it.
 *
 * @param game from 0, or {@link #SERIES} for all games together
 * @param duel from 0, or {@link #TEAM} for all places together
 */
public record Contest(int game, int duel, int stake, Outcome outcome, HalfPoints won) {
    public static final int SERIES = -1;
    public static final int TEAM = -1;

    public enum Outcome {
        WON,
        TIED,
        LOST
    }

    /** All of a match's. There is no other side in a bye. */
    static List<Contest> between(Side own, Optional<Side> theirs, Points stakes) {
        List<Contest> all = new ArrayList<>();
        for (int duel = TEAM; duel < own.duels(); duel++) {
            for (int game = SERIES; game < own.games().size(); game++) {
                int stake = stake(stakes, game, duel);
                if (stake > 0) {
                    // Exclusive or gives the Swedish rotation: 1-1, then 1-2 and 3-4, 1-3 and 2-4, 1-4 and 2-3.
                    int opposite = stakes.swedish() && duel != TEAM ? duel ^ (game % Points.SWEDISH_DUELS) : duel;
                    Outcome outcome = outcome(
                            own.effort(game, duel),
                            theirs.isPresent() ? theirs.get().effort(game, opposite) : Effort.NONE);
                    int halves = switch (outcome) {
                        case WON -> 2;
                        case TIED -> stakes.swedish() ? 0 : 1;
                        case LOST -> 0;
                    };
                    all.add(new Contest(game, duel, stake, outcome, new HalfPoints(stake * halves)));
                }
            }
        }
        return all;
    }

    private static int stake(Points stakes, int game, int duel) {
        if (duel == TEAM) {
            return game == SERIES ? stakes.total() : stakes.game();
        }
        return game == SERIES ? stakes.duelSeries() : stakes.duel();
    }

    /** With nobody to beat, it takes the target. */
    private static Outcome outcome(Effort own, Effort theirs) {
        if (!own.present() || !theirs.present()) {
            return own.present() && own.scratch() >= own.target() ? Outcome.WON : Outcome.LOST;
        }
        int lead = own.withHandicap() - theirs.withHandicap();
        return lead > 0 ? Outcome.WON : lead == 0 ? Outcome.TIED : Outcome.LOST;
    }
}
