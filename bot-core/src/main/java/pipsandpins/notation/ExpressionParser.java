package pipsandpins.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads arithmetic by recursive descent, and judges each part's range as it is made. */
final class ExpressionParser {
    private static final int MOST_TERMS = 50;
    private static final int DEEPEST = 10;
    private static final int IMPLIED_SIDES = 20;

    private static final Pattern SIGN = Pattern.compile(" *+([+-])");
    private static final Pattern SAME_SIGN = Pattern.compile(" *+(?:\\+ *+\\+|- *+-)");
    private static final Pattern PRODUCT =
            Pattern.compile(" *+(//?|[*×]|x(?= *+[-+]? *+(?:[\\d({]|" + PoolParser.DICE + ")))");
    private static final Pattern NUMBER = Pattern.compile(" *+(\\d++)");
    private static final Pattern OPEN = Pattern.compile(" *+([({])");
    private static final Pattern COMMA = Pattern.compile(" *+,");
    private static final Pattern CLOSE_ROUND = Pattern.compile(" *+\\)");
    private static final Pattern CLOSE_CURLY = Pattern.compile(" *+}");
    private static final Pattern KEEP_ONE = Pattern.compile(" *+k([hl]?+)(?:0*+1(?!\\d)|(?![\\d\\p{L}]))");
    private static final Pattern LABEL = Pattern.compile(" *+\\[([^]]*+)]");

    private final Cursor cursor;
    private final Advantage advantage;
    private boolean impliedDie;
    private boolean diceSeen;
    private int terms;
    private int depth;

    /** Ranges are carried along, since working one out walks its whole tree. */
    private record Part(Expression expression, Range range) {}

    /** With {@code impliedDie}, the expression starts with a d20 that is not written. */
    ExpressionParser(Cursor cursor, Advantage advantage, boolean impliedDie) {
        this.cursor = cursor;
        this.advantage = advantage;
        this.impliedDie = impliedDie;
    }

    Expression sum() throws Misread {
        return terms().expression();
    }

    private Part terms() throws Misread {
        Part sum = product();
        for (Optional<MatchResult> sign = sign(); sign.isPresent(); sign = sign()) {
            sum = combine(
                    sum,
                    sign.get().group(1).equals("+") ? Operator.PLUS : Operator.MINUS,
                    product(),
                    sign.get().start(1));
        }
        return sum;
    }

    private Part product() throws Misread {
        Part product = signed();
        for (Optional<MatchResult> sign = cursor.take(PRODUCT); sign.isPresent(); sign = cursor.take(PRODUCT)) {
            product = combine(
                    product,
                    sign.get().group(1).startsWith("/") ? Operator.DIVIDED : Operator.TIMES,
                    signed(),
                    sign.get().start(1));
        }
        return product;
    }

    private static Part combine(Part left, Operator operator, Part right, int at) throws Misread {
        if (operator == Operator.DIVIDED && right.range().holds(0)) {
            throw new Misread(Message.Cause.ZERO_DIVISOR, at);
        }
        Range range = left.range().with(right.range(), operator::apply);
        if (!range.withinLimit()) {
            throw new Misread(Message.Cause.LARGE_RESULT, at);
        }
        return new Part(new Expression.Operation(left.expression(), operator, right.expression()), range);
    }

    private Optional<MatchResult> sign() throws Misread {
        if (cursor.sees(SAME_SIGN)) {
            throw cursor.fault(Message.Cause.DOUBLE_SIGN);
        }
        return cursor.take(SIGN);
    }

    private Part signed() throws Misread {
        if (impliedDie) {
            impliedDie = false;
            diceSeen = true;
            return term(Pool.of(1, IMPLIED_SIDES));
        }
        boolean negative = false;
        for (Optional<MatchResult> sign = sign(); sign.isPresent(); sign = sign()) {
            negative ^= sign.get().group(1).equals("-");
        }
        Part value = labelled(value());
        return negative
                ? new Part(
                        new Expression.Negation(value.expression()),
                        value.range().negated())
                : value;
    }

    private Part value() throws Misread {
        Optional<Pool> pool = PoolParser.next(cursor);
        if (pool.isPresent()) {
            if (!diceSeen) {
                advantage.take();
            }
            diceSeen = true;
            return term(pool.get());
        }
        Optional<MatchResult> number = cursor.take(NUMBER);
        if (number.isPresent()) {
            return term(new Expression.Constant(cursor.number(number.get(), 1)));
        }
        return bracket(cursor.take(OPEN).orElseThrow(() -> cursor.fault(Message.Cause.EXPECTED_VALUE)));
    }

    private Part term(Expression term) throws Misread {
        if (++terms > MOST_TERMS) {
            throw new Misread(Message.Cause.TOO_MANY_TERMS, cursor.at(), MOST_TERMS);
        }
        return new Part(term, term.range());
    }

    private Part bracket(MatchResult open) throws Misread {
        if (++depth > DEEPEST) {
            throw new Misread(Message.Cause.TOO_DEEP, open.start(1), DEEPEST);
        }
        List<Part> parts = new ArrayList<>();
        do {
            parts.add(terms());
        } while (cursor.skip(COMMA));
        boolean round = open.group(1).equals("(");
        if (!cursor.skip(round ? CLOSE_ROUND : CLOSE_CURLY)) {
            throw cursor.fault(Message.Cause.UNCLOSED, round ? ")" : "}");
        }
        depth--;
        if (round && parts.size() == 1) {
            return parts.get(0);
        }
        MatchResult keep = cursor.take(KEEP_ONE)
                .filter(found -> parts.size() > 1)
                .orElseThrow(() -> new Misread(Message.Cause.BEST_OF, open.start(1)));
        Expression.Best best = new Expression.Best(
                parts.stream().map(Part::expression).toList(), !keep.group(1).equals("l"));
        return new Part(
                best,
                parts.stream()
                        .map(Part::range)
                        .reduce((a, b) -> a.with(b, best::of))
                        .orElseThrow());
    }

    private Part labelled(Part value) {
        return cursor.take(LABEL)
                .map(label -> new Part(
                        new Expression.Labelled(value.expression(), cursor.typed(label.start(1), label.end(1))),
                        value.range()))
                .orElse(value);
    }
}
