package pipsandpins.notation;

import java.util.regex.Pattern;

/** Reads what follows a roll. Anything that could have been meant to change the result is refused, never kept as a remark. */
final class Remarks {
    private static final Pattern HASH = Pattern.compile(" ++#");
    private static final Pattern BANG = Pattern.compile(" ++!");
    /** As in {@code 3d6 !>4}, where the ! does not start a remark. */
    private static final Pattern EXPLOSION =
            Pattern.compile(" ++! *+(?:$|[-+*/×<>=!]|" + PoolParser.NUMBERED_MODIFIER + ")");

    private static final Pattern LETTER = Pattern.compile(" ++\\p{L}");
    /** A first word that may be a mistyped modifier, such as {@code kk3} or {@code keep}. */
    private static final Pattern FIRST_WORD = Pattern.compile(
            " ++(?:[^ \\d]*+\\d|(?:[khl]|[^ \\p{L}])*+(?: |$)|(?:keep|drop|reroll|explode|plus|minus|times)(?!\\p{L}))");
    /** Arithmetic, dice, a check or an advantage further on, as in {@code sword +2}. */
    private static final Pattern NOTATION =
            Pattern.compile(".*?(?:[-+*/×<>=] *+\\d|(?<!\\p{L})(?:[dtwкд][\\d%]|df(?!\\p{L})|(?:x|vs|dc) *+\\d|"
                    + Advantage.WORD + "))");

    private static final Pattern ONE_END = Pattern.compile(" ++(?:(highest|högsta|højeste)|lowest|lägsta|laveste) *+$");

    private Remarks() {}

    /** Takes a last word such as the one in {@code 2d20 lowest}, if there are several dice that it can mean. */
    static Expression keepingOne(Cursor cursor, Expression expression) throws Misread {
        if (!cursor.sees(ONE_END)
                || expression
                        .pools()
                        .noneMatch(pool -> pool.count() > 1 && pool.keep().all())) {
            return expression;
        }
        if (expression.pools().count() > 1) {
            throw unclear(cursor);
        }
        boolean highest = cursor.take(ONE_END).orElseThrow().group(1) != null;
        return ExpressionParser.reread(
                expression.text(pool -> pool.keepingOneOf(pool.count(), highest).toString()), cursor.at());
    }

    static String read(Cursor cursor) throws Misread {
        if (cursor.sees(EXPLOSION)) {
            throw cursor.fault(Message.Cause.LOOSE_EXPLOSION);
        }
        if (cursor.done() || cursor.skip(HASH) || cursor.skip(BANG)) {
            return cursor.rest();
        }
        if (!cursor.sees(LETTER)) {
            throw cursor.fault(Message.Cause.UNREAD, cursor.rest());
        }
        if (cursor.sees(FIRST_WORD) || cursor.sees(NOTATION)) {
            throw unclear(cursor);
        }
        return cursor.rest();
    }

    private static Misread unclear(Cursor cursor) {
        return cursor.fault(Message.Cause.UNCLEAR_REMARK, cursor.rest(), cursor.read() + " # " + cursor.rest());
    }
}
