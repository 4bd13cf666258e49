package pipsandpins.notation;

import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;

/**
 * The least and the greatest that an expression can come to, with explosions taken at their cap. An open end is never
 * shown, and may lie a little beyond the last total where dice are dropped.
 *
 * @param openBelow whether it is only that cap which makes the least what it is
 * @param openAbove the same for the greatest
 */
public record Range(long least, long most, boolean openBelow, boolean openAbove) {
    static final long LIMIT = 1_000_000_000_000L;

    static Range of(long least, long most) {
        return new Range(least, most, false, false);
    }

    boolean withinLimit() {
        return least >= -LIMIT && most <= LIMIT;
    }

    boolean holds(long value) {
        return value >= least && value <= most;
    }

    Range negated() {
        return new Range(-most, -least, /* openBelow= */ openAbove, /* openAbove= */ openBelow);
    }

    /** For an operation whose extremes lie at its operands' extremes, as all of ours do. */
    Range with(Range other, LongBinaryOperator operation) {
        List<Range> corners = ends().flatMap(a -> other.ends().map(b -> {
                    long value = operation.applyAsLong(a.least, b.least);
                    boolean open = (a.openAbove || b.openAbove) && value != 0;
                    return new Range(value, value, open, open);
                }))
                .toList();
        long low = corners.stream().mapToLong(Range::least).min().orElseThrow();
        long high = corners.stream().mapToLong(Range::least).max().orElseThrow();
        return new Range(
                low,
                high,
                corners.stream().filter(corner -> corner.least == low).allMatch(Range::openBelow),
                corners.stream().filter(corner -> corner.least == high).anyMatch(Range::openAbove));
    }

    private Stream<Range> ends() {
        return Stream.of(new Range(least, least, openBelow, openBelow), new Range(most, most, openAbove, openAbove));
    }
}
