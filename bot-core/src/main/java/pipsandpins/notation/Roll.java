package pipsandpins.notation;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One of a message's rolls.
 *
 * @param check what the total is held against
 */
public record Roll(int times, Expression expression, Optional<Comparison> check, String remark) {
    private static final Pattern LIKE_A_DIE = Pattern.compile("\\d+|1-\\d+");

    public int dice() {
        return times * expression.pools().mapToInt(Pool::count).sum();
    }

    /** As read, without the remark. */
    public String formula() {
        String text = expression.text(Pool::toString);
        String repeat = times == 1 ? "" : times + "x";
        return repeat
                + (LIKE_A_DIE.matcher(text).matches() ? "(" + text + ")" : text)
                + check.map(test -> " " + test.sign() + " " + test.number()).orElse("");
    }

    /** It reads back as the same roll. */
    @Override
    public String toString() {
        // The last full stop of a message is not read.
        return formula() + (remark.isEmpty() ? "" : " # " + remark + (remark.endsWith(".") ? "." : ""));
    }
}
