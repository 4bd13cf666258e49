package pipsandpins.notation;

import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** Totals in rising order, each with its chance. */
public final class Distribution {
    private final long[] totals;
    private final double[] chances;

    Distribution(long[] totals, double[] chances) {
        this.totals = totals;
        this.chances = chances;
    }

    static Distribution certain(long total) {
        return new Distribution(new long[] {total}, new double[] {1});
    }

    /** From the chances of neighbouring totals. */
    static Distribution ofRun(long least, double[] run) {
        int count = 0;
        for (double chance : run) {
            count += chance > Chances.NEGLIGIBLE ? 1 : 0;
        }
        Budget.require(count <= Budget.MOST_TOTALS);
        Distribution found = new Distribution(new long[count], new double[count]);
        for (int i = 0, next = 0; next < count; i++) {
            if (run[i] > Chances.NEGLIGIBLE) {
                found.totals[next] = least + i;
                found.chances[next++] = run[i];
            }
        }
        return found;
    }

    public double chanceOf(LongPredicate totalsMeant) {
        return IntStream.range(0, size())
                .filter(i -> totalsMeant.test(totals[i]))
                .mapToDouble(i -> chances[i])
                .sum();
    }

    public double mean() {
        return IntStream.range(0, size())
                .mapToDouble(i -> totals[i] * chances[i])
                .sum();
    }

    /** The least total that this share of all rolls are at or below. */
    public long quantile(double share) {
        double below = 0;
        for (int i = 0; i < size(); i++) {
            below += chances[i];
            if (below >= share) {
                return totals[i];
            }
        }
        return most();
    }

    int size() {
        return totals.length;
    }

    long total(int index) {
        return totals[index];
    }

    double chance(int index) {
        return chances[index];
    }

    Distribution map(LongUnaryOperator change, Budget budget) {
        long[] changed = Arrays.stream(totals).map(change).toArray();
        Chances sums = new Chances(
                Arrays.stream(changed).min().orElseThrow(),
                Arrays.stream(changed).max().orElseThrow(),
                size(),
                8,
                budget);
        for (int i = 0; i < size(); i++) {
            sums.add(changed[i], chances[i]);
        }
        return sums.finish();
    }

    /** Adds the other's chances, scaled by {@code weight}, to these. The two must be cases that exclude each other. */
    Distribution or(Distribution other, double weight, Budget budget) {
        if (other.size() == 0) {
            return this;
        }
        Chances sums = new Chances(
                size() == 0 ? other.least() : Math.min(least(), other.least()),
                size() == 0 ? other.most() : Math.max(most(), other.most()),
                size() + (long) other.size(),
                4,
                budget);
        for (int i = 0; i < size(); i++) {
            sums.add(totals[i], chances[i]);
        }
        for (int i = 0; i < other.size(); i++) {
            sums.add(other.totals[i], weight * other.chances[i]);
        }
        return sums.finish();
    }

    Distribution plus(Distribution other, Budget budget) {
        if (!unbroken() || !other.unbroken()) {
            return with(other, Long::sum, 3, budget);
        }
        int length = size() + other.size() - 1;
        Budget.require(length <= Budget.MOST_TOTALS);
        budget.spend((long) size() * other.size() + 4L * length);
        double[] run = new double[length];
        double[] inner = size() > other.size() ? chances : other.chances;
        double[] outer = size() > other.size() ? other.chances : chances;
        for (int i = 0; i < outer.length; i++) {
            if (inner == outer) {
                // Added to itself, each pair comes twice.
                run[2 * i] += outer[i] * outer[i];
                addScaled(inner, i + 1, inner.length, 2 * outer[i], run, i);
            } else {
                addScaled(inner, 0, inner.length, outer[i], run, i);
            }
        }
        return ofRun(least() + other.least(), run);
    }

    /** Goes through every pair. The operation's extremes must lie at its operands' extremes. */
    Distribution with(Distribution other, LongBinaryOperator operation, int cost, Budget budget) {
        Range range = Range.of(least(), most()).with(Range.of(other.least(), other.most()), operation);
        Chances sums = new Chances(range.least(), range.most(), (long) size() * other.size(), cost, budget);
        for (int i = 0; i < size(); i++) {
            for (int j = 0; j < other.size(); j++) {
                sums.add(operation.applyAsLong(totals[i], other.totals[j]), chances[i] * other.chances[j]);
            }
        }
        return sums.finish();
    }

    /** The sum of this many independent ones. */
    Distribution times(int count, Budget budget) {
        if (count == 1) {
            return this;
        }
        Distribution half = times(count / 2, budget);
        Distribution even = half.plus(half, budget);
        return count % 2 == 0 ? even : even.plus(this, budget);
    }

    /** Adds a scaled, shifted slice of one array to another. Nearly all the time of finding odds is spent here. */
    static void addScaled(double[] source, int from, int to, double factor, double[] target, int shift) {
        for (int i = from; i < to; i++) {
            target[i + shift] += factor * source[i];
        }
    }

    private long least() {
        return totals[0];
    }

    private long most() {
        return totals[size() - 1];
    }

    private boolean unbroken() {
        return most() - least() == size() - 1;
    }
}
