package pipsandpins.notation;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Adds up chances by total: in a plain array where the totals are close together, and otherwise in a hash table. */
final class Chances {
    /** Smaller chances are dropped. Multiplying them would leave the range in which a processor is quick. */
    static final double NEGLIGIBLE = 1e-150;

    private static final int HASHED_COST = 8;
    private static final int CELL_COST = 3;
    private static final int SORTING_COST = 200;

    private final Budget budget;

    private final long least;
    private final double[] chances;
    private final long[] totals;
    private int used;

    /** Spends for this many calls of {@link #add}, each at this cost in an array. */
    Chances(long least, long most, long additions, int cost, Budget budget) {
        boolean close = most - least < Math.min(Budget.MOST_CELLS, 64 + 16 * additions);
        int size = close
                ? (int) (most - least + 1)
                : 4 * Integer.highestOneBit((int) Math.min(additions, Budget.MOST_TOTALS));
        this.budget = budget;
        budget.spend((long) CELL_COST * size + additions * (close ? cost : cost + HASHED_COST));
        this.least = least;
        chances = new double[size];
        totals = new long[close ? 0 : size];
    }

    void add(long total, double chance) {
        if (totals.length == 0) {
            chances[(int) (total - least)] += chance;
            return;
        }
        int mask = totals.length - 1;
        int slot = (int) ((total * 0x9E3779B97F4A7C15L) >>> 40) & mask;
        while (chances[slot] != 0 && totals[slot] != total) {
            slot = (slot + 1) & mask;
        }
        if (chances[slot] == 0) {
            Budget.require(++used <= Budget.MOST_TOTALS);
        }
        totals[slot] = total;
        chances[slot] += chance;
    }

    Distribution finish() {
        if (totals.length == 0) {
            return Distribution.ofRun(least, chances);
        }
        budget.spend((long) SORTING_COST * used);
        long[] found = IntStream.range(0, totals.length)
                .filter(slot -> chances[slot] > NEGLIGIBLE)
                .mapToLong(slot -> totals[slot])
                .toArray();
        Arrays.sort(found);
        double[] inOrder = new double[found.length];
        for (int slot = 0; slot < totals.length; slot++) {
            if (chances[slot] > NEGLIGIBLE) {
                inOrder[Arrays.binarySearch(found, totals[slot])] = chances[slot];
            }
        }
        return new Distribution(found, inOrder);
    }
}
