package pipsandpins.dice100;

import java.util.Arrays;

/** The best play through a single turn, given what each way of ending it is worth. The solver's inner loop. */
final class TurnValues {
    private final int goal;
    private final int lowestSum;
    private final double bustChance;
    /** The chance of a throw without 1s for each sum, from {@code lowestSum} up. */
    private final double[] clean;

    private final double[] value;
    /** The chance that the turn busts from each total on: the slope of {@code value} in the worth of a bust. */
    private final double[] slope;

    TurnValues(Rules rules, double winning) {
        goal = rules.goal();
        lowestSum = 2 * rules.dice();
        bustChance = Rules.bustChance(rules.dice());
        clean = cleanSums(rules.dice());
        value = new double[goal + lowestSum + clean.length];
        slope = new double[value.length];
        Arrays.fill(value, goal, value.length, winning);
    }

    private static double[] cleanSums(int dice) {
        double[] chances = {1};
        for (int die = 0; die < dice; die++) {
            double[] next = new double[chances.length + 4];
            for (int sum = 0; sum < chances.length; sum++) {
                for (int face = 0; face <= 4; face++) {
                    next[sum + face] += chances[sum] / 6;
                }
            }
            chances = next;
        }
        return chances;
    }

    /**
     * The worth of throwing at {@code from} points, banked and unbanked together.
     *
     * @param hold the worth of holding, by total
     * @param surelyHold totals at which holding is already known to be best
     */
    double roll(int from, double bust, double[] hold, boolean[] surelyHold) {
        for (int total = goal - 1; total >= from + lowestSum; total--) {
            if (!surelyHold[total]) {
                throwAt(total, bust);
            }
            if (surelyHold[total] || hold[total] >= value[total]) {
                value[total] = hold[total];
                slope[total] = 0;
            }
        }
        throwAt(from, bust);
        return value[from];
    }

    /** The chance of busting from this total on, in the turn last worked out. */
    double bustsFrom(int total) {
        return slope[total];
    }

    /** Marks the totals at which the turn last worked out would hold. */
    void markHolds(int from, boolean[] holds) {
        for (int total = from + lowestSum; total < goal; total++) {
            holds[total] = slope[total] == 0;
        }
    }

    private void throwAt(int total, double bust) {
        double worth = bustChance * bust;
        double busts = bustChance;
        for (int i = 0; i < clean.length; i++) {
            worth += clean[i] * value[total + lowestSum + i];
            busts += clean[i] * slope[total + lowestSum + i];
        }
        value[total] = worth;
        slope[total] = busts;
    }
}
