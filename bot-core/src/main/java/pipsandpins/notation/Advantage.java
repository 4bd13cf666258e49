package pipsandpins.notation;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A roll's advantage or disadvantage, wherever in it that is written. */
final class Advantage {
    static final String WORD = "(?:disadvantage|advantage|adv|dis)(?!\\p{L})";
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
            set(word.get().group(1).startsWith("a"), word.get().start(1));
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

    Expression appliedTo(Expression expression) throws Misread {
        if (at < 0) {
            return expression;
        }
        if (expression
                .pools()
                .findFirst()
                .filter(first -> first.count() == 1 && first.keep().all())
                .isEmpty()) {
            throw new Misread(Message.Cause.ADVANTAGE_NEEDS_ONE_DIE, at);
        }
        AtomicBoolean first = new AtomicBoolean(true);
        return expression.with(pool -> first.getAndSet(false) ? pool.twiceKeeping(higher) : pool);
    }
}
