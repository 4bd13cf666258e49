package pipsandpins.dice100;

/** The textbook method, sweeping every position until nothing changes: the solver's check and its yardstick. */
public final class ValueIteration {
    private ValueIteration() {}

    /** The chance of winning from the start of a turn, by own and opponent's total. */
    public static double[][] solve(int dice, int goal) {
        double[] clean = new double[6 * dice + 1];
        spread(clean, dice, 0, 1);
        double bust = Rules.bustChance(dice);
        double[][][] win = new double[goal][goal][goal];
        double[][] start = new double[goal][goal];
        for (double change = 1; change > 1e-9; ) {
            change = 0;
            for (int me = 0; me < goal; me++) {
                for (int other = 0; other < goal; other++) {
                    double[] byTotal = win[me][other];
                    for (int total = me; total < goal; total++) {
                        double roll = bust * (1 - start[other][me]);
                        for (int sum = 2 * dice; sum < clean.length; sum++) {
                            roll += clean[sum] * (total + sum >= goal ? 1 : byTotal[total + sum]);
                        }
                        double best = total == me ? roll : Math.max(roll, 1 - start[other][total]);
                        change = Math.max(change, Math.abs(best - byTotal[total]));
                        byTotal[total] = best;
                    }
                    start[me][other] = byTotal[me];
                }
            }
        }
        return start;
    }

    private static void spread(double[] clean, int dice, int sum, double chance) {
        if (dice == 0) {
            clean[sum] += chance;
            return;
        }
        for (int face = 2; face <= 6; face++) {
            spread(clean, dice - 1, sum + face, chance / 6);
        }
    }
}
