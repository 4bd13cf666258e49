package pipsandpins.notation;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Works out a dice term's range without its odds, whose smallest chances are lost to rounding. */
final class PoolRange {
    private static final int CHAIN = Pool.MOST_EXTRA_DICE + 1;

    private final Pool pool;
    private final DieFaces faces;

    PoolRange(Pool pool) {
        this.pool = pool;
        faces = new DieFaces(pool);
    }

    Range whole() {
        int kept = pool.keep().of(pool.count());
        if (!pool.grows()) {
            IntSummaryStatistics die = values().map(pool::worth).summaryStatistics();
            return new Range((long) kept * die.getMin(), (long) kept * die.getMax(), false, pool.compounds());
        }
        IntSummaryStatistics stopping = faces(false).map(pool::worth).summaryStatistics();
        IntSummaryStatistics exploding = faces(true).map(pool::worth).summaryStatistics();
        long least = Math.min(stopping.getMin(), exploding.getMin());
        long most = Math.max(stopping.getMax(), exploding.getMax());
        // A chain ends in a die that stops, unless it runs to the cap.
        long chain = Math.min(
                stopping.getMin() + Math.min(0, Pool.MOST_EXTRA_DICE * exploding.getMin()),
                (long) CHAIN * exploding.getMin());
        if (pool.keep().kept() > 0) {
            return new Range(kept * least, kept * most, false, true);
        }
        long mostDice = pool.keep().of(pool.count() * CHAIN);
        long low = pool.keep().all()
                ? kept * chain
                : least < 0
                        ? mostDice * least
                        : kept * Math.min(chain, pool.counting().isPresent() ? least : chain);
        return new Range(
                low,
                Math.min(
                        pool.count() * (most + Math.max(0, Pool.MOST_EXTRA_DICE * exploding.getMax())),
                        mostDice * most),
                exploding.getMin() < 0,
                true);
    }

    /** Whether any die can be a success. */
    boolean canPass(Comparison test) {
        return values().map(pool::clamped).anyMatch(test::passes);
    }

    /** A die's values. Of a compounded die's many, it gives those around which anything changes. */
    private IntStream values() {
        if (!pool.compounds()) {
            return faces.possible();
        }
        IntSummaryStatistics exploding = faces(true).summaryStatistics();
        long first = Math.min(exploding.getMin() + faces(false).min().orElseThrow(), CHAIN * exploding.getMin());
        long last = (long) Pool.MOST_EXTRA_DICE * exploding.getMax()
                + faces.possible().max().orElseThrow();
        LongStream edges = pool.counting().stream()
                .flatMap(count -> Stream.concat(Stream.of(count.success()), count.failure().stream()))
                .flatMapToLong(test -> LongStream.rangeClosed(test.number() - 1, test.number() + 1));
        return IntStream.concat(
                faces(false),
                LongStream.concat(LongStream.of(first, last), edges)
                        .filter(value -> value >= first && value <= last)
                        .mapToInt(value -> (int) value));
    }

    private IntStream faces(boolean exploding) {
        return faces.possible().filter(face -> faces.explodes(face) == exploding);
    }
}
