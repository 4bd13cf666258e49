package pipsandpins.notation;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A roll's advantage or disadvantage, wherever in it that is written. */
final class Advantage {
    static final String WORD = "(?:disadvantage|advantage|adv|dis|fördel|nackdel|fordel|ulempe)(?!\\p{L})";
    private static final Pattern NEXT = Pattern.compile(" *+(" + WORD + ")");

    private final Cursor cursor;
    private int at = -1;
    private boolean higher;

    Advantage(Cursor cursor) {
        this.cursor = cursor;
    }

    /** Takes the word, if it comes next. */
    boolean take() throws Misread {
        Optional<MatchResult> word = cursor.take(NEXT);
        if (word.isPresent()) {
            set(word.get().group(1).matches("[af].*"), word.get().start(1));
        }
        return word.isPresent();
    }

    void set(boolean advantage, int where) throws Misread {
        if (at >= 0) {
            throw new Misread(Message.Cause.ADVANTAGE_TWICE, where);
        }
        at = where;
        higher = advantage;
    }

    /** The first dice term is thrown twice. */
    Expression appliedTo(Expression expression) throws Misread {
        if (at < 0) {
            return expression;
        }
        if (expression.pools().findAny().isEmpty()) {
            throw new Misread(Message.Cause.ADVANTAGE_NEEDS_ONE_DIE, at);
        }
        AtomicBoolean first = new AtomicBoolean(true);
        return ExpressionParser.reread(
                expression.text(pool -> first.getAndSet(false) ? twice(pool).text(Pool::toString) : pool.toString()),
                at);
    }

    private Expression twice(Pool pool) {
        return pool.count() == 1 && pool.keep().all()
                ? pool.keepingOneOf(2, higher)
                : new Expression.Best(List.of(pool, pool), higher);
    }
}
