package pipsandpins.dice100;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Exact best play for one or two players, and a close estimate for more.
 *
 * <p>Pairs of totals are solved in order of falling sum, so the only unknowns are the pair's own two chances.
 * Each is piecewise linear in the other, and Newton's method finds them in a few steps.
 */
public final class Solver {
    private static final double TOLERANCE = 1e-13;
    /** Newton's method needs about five steps. After these, plain iteration takes over, which always converges. */
    private static final int NEWTON_STEPS = 12;

    private final Rules rules;
    /** {@code afterBanking[j][i]}: my chance once I have ended a turn on i, with an opponent on j to move. */
    private final double[][] afterBanking;
    /** Minus the rounds that a lone player needs from each total. */
    private final double[] alone;

    /** Solves the whole game; keep the result. */
    public Solver(Rules rules) {
        if (rules.pick()) {
            throw new IllegalArgumentException("Pick is not solved");
        }
        this.rules = rules;
        afterBanking = solveDuel(rules);
        alone = solveSolitaire(rules);
    }

    /** The chance that the player about to start a turn on {@code me} beats one on {@code opponent}. */
    public double winChance(int me, int opponent) {
        return 1 - afterBanking[me][opponent];
    }

    /** The rounds that a lone player needs on average from this total. */
    public double roundsAlone(int total) {
        return -alone[total];
    }

    /** Needs {@code total + stake} and every opponent to be short of the goal. */
    public Advice advise(int total, List<Integer> opponents, int stake) {
        double[] hold = opponents.isEmpty() ? alone : combinedOdds(opponents);
        TurnValues turn = new TurnValues(rules, opponents.isEmpty() ? 0 : 1);
        double roll = turn.roll(total + stake, hold[total], hold, new boolean[rules.goal()]);
        return new Advice(roll, stake == 0 ? Double.NEGATIVE_INFINITY : hold[total + stake]);
    }

    /** Adds up the odds against me, which is exact for one opponent. */
    private double[] combinedOdds(List<Integer> opponents) {
        return IntStream.range(0, rules.goal())
                .mapToDouble(total -> 1
                        / (1
                                + opponents.stream()
                                        .mapToDouble(opponent -> 1 / afterBanking[opponent][total] - 1)
                                        .sum()))
                .toArray();
    }

    private static double[][] solveDuel(Rules rules) {
        int goal = rules.goal();
        double[][] after = new double[goal][goal];
        // Once holding is best at some total, it stays best for a player who has less banked to fall back on.
        boolean[][] holds = new boolean[goal][goal];
        TurnValues mine = new TurnValues(rules, 1);
        TurnValues theirs = new TurnValues(rules, 1);
        for (int sum = 2 * goal - 2; sum >= 0; sum--) {
            for (int i = Math.max(0, sum - goal + 1); 2 * i <= sum; i++) {
                int j = sum - i;
                double x = i + 1 < goal ? 1 - after[i + 1][j] : 0.5;
                double y = i + 1 < goal ? 1 - after[j][i + 1] : 0.5;
                for (int step = 0; ; step++) {
                    double dx = mine.roll(i, 1 - y, after[j], holds[j]) - x;
                    double dy = theirs.roll(j, 1 - x, after[i], holds[i]) - y;
                    if (Math.abs(dx) + Math.abs(dy) < TOLERANCE) {
                        break;
                    }
                    double mx = step < NEWTON_STEPS ? mine.bustsFrom(i) : 0;
                    double my = step < NEWTON_STEPS ? theirs.bustsFrom(j) : 0;
                    x += (dx - mx * dy) / (1 - mx * my);
                    y += (dy - my * dx) / (1 - mx * my);
                }
                after[i][j] = 1 - x;
                after[j][i] = 1 - y;
                mine.markHolds(i, holds[j]);
                theirs.markHolds(j, holds[i]);
            }
        }
        return after;
    }

    private static double[] solveSolitaire(Rules rules) {
        double[] worth = new double[rules.goal() + 1];
        boolean[] holds = new boolean[rules.goal()];
        TurnValues turn = new TurnValues(rules, 0);
        for (int total = rules.goal() - 1; total >= 0; total--) {
            double x = worth[total + 1];
            for (int step = 0; ; step++) {
                double dx = turn.roll(total, x, worth, holds) - 1 - x;
                if (Math.abs(dx) < TOLERANCE * (1 - x)) {
                    break;
                }
                x += step < NEWTON_STEPS ? dx / (1 - turn.bustsFrom(total)) : dx;
            }
            worth[total] = x;
        }
        return worth;
    }
}
