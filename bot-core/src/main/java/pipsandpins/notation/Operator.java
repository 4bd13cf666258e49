package pipsandpins.notation;

/** Whole-number arithmetic. A higher {@code binding} comes first. */
public enum Operator {
    PLUS("+", 1),
    MINUS("-", 1),
    TIMES("*", 2),
    DIVIDED("/", 2),
    /** Stands only inside an {@link Expression.Rounded} that says so. */
    DIVIDED_UP("/", 2),
    /** By a decimal factor, which is given in hundredths. It rounds as a division does. */
    SCALED("*", 2),
    SCALED_UP("*", 2);

    static final int HUNDREDTHS = 100;
    static final int SIGN = 3;
    static final int TIGHTEST = 5;

    final String symbol;
    final int binding;

    Operator(String symbol, int binding) {
        this.symbol = symbol;
        this.binding = binding;
    }

    boolean divides() {
        return this == DIVIDED || this == DIVIDED_UP;
    }

    boolean scales() {
        return this == SCALED || this == SCALED_UP;
    }

    /** Plain division rounds down. A product too large for a long is still out of every range. */
    long apply(long a, long b) {
        return switch (this) {
            case PLUS -> a + b;
            case MINUS -> a - b;
            case TIMES -> Math.abs((double) a * b) > 2.0 * Range.LIMIT ? 2 * Range.LIMIT : a * b;
            case DIVIDED -> Math.floorDiv(a, b);
            case DIVIDED_UP -> -Math.floorDiv(-a, b);
            case SCALED ->
                Math.abs((double) a * b) > 2.0 * HUNDREDTHS * Range.LIMIT
                        ? 2 * Range.LIMIT
                        : Math.floorDiv(a * b, HUNDREDTHS);
            case SCALED_UP -> -SCALED.apply(-a, b);
        };
    }
}
