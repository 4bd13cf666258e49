package pipsandpins.notation;

import java.util.Optional;
import java.util.stream.Stream;

/** A condition on a face or a total, such as {@code >=7}. */
public record Comparison(Sign sign, long number) {
    static final String SIGN = "(?:<=|>=|<|>|=)";

    public enum Sign {
        AT_MOST("<="),
        AT_LEAST(">="),
        BELOW("<"),
        ABOVE(">"),
        EQUAL("=");

        private final String symbol;

        Sign(String symbol) {
            this.symbol = symbol;
        }

        static Optional<Sign> opening(String text) {
            return Stream.of(values())
                    .filter(sign -> text.startsWith(sign.symbol))
                    .findFirst();
        }

        @Override
        public String toString() {
            return symbol;
        }
    }

    public boolean passes(long value) {
        return value >= least() && value <= most();
    }

    public long least() {
        return switch (sign) {
            case AT_MOST, BELOW -> Long.MIN_VALUE;
            case ABOVE -> number + 1;
            case AT_LEAST, EQUAL -> number;
        };
    }

    public long most() {
        return switch (sign) {
            case AT_LEAST, ABOVE -> Long.MAX_VALUE;
            case BELOW -> number - 1;
            case AT_MOST, EQUAL -> number;
        };
    }

    /** Whether it is {@code <} or {@code >}. Some dice rollers let those include the number, and this one does not. */
    public boolean strict() {
        return sign == Sign.BELOW || sign == Sign.ABOVE;
    }

    /** As it is written after a modifier for which a bare number means that face. */
    String brief() {
        return sign == Sign.EQUAL ? "" + number : toString();
    }

    @Override
    public String toString() {
        return sign.toString() + number;
    }
}
