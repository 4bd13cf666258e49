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
    private static final Pattern DECIMAL = Pattern.compile(" *+(\\d*+)\\.(\\d{1,2}+)(?!\\d)");
    private static final Pattern OPEN = Pattern.compile(" *+([({])");
    private static final Pattern COMMA = Pattern.compile(" *+,");
    private static final Pattern CLOSE_ROUND = Pattern.compile(" *+\\)");
    private static final Pattern CLOSE_CURLY = Pattern.compile(" *+}");
    private static final Pattern KEEP_ONE = Pattern.compile(" *+k([hl]?+)(?:0*+1(?!\\d)|(?![\\d\\p{L}]))");
    private static final Pattern LABEL = Pattern.compile(" *+\\[([^]]*+)]");

    private static final Pattern FUNCTION = Pattern.compile(" *+(min|max|floor|ceil) *+\\(");
    private static final Pattern SPACED_T = Pattern.compile(" *+(\\d++) ++t(\\d++)");

    private final Cursor cursor;
    private final Advantage advantage;
    private boolean impliedDie;
    private boolean diceSeen;
    private int terms;
    private int depth;
    private Operator division = Operator.DIVIDED;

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

    /** Reads an expression that a later word has changed, so that all limits are judged again. A fault is put at that word. */
    static Expression reread(String text, int at) throws Misread {
        Cursor cursor = new Cursor(text, Cursor.plain(text), 0, text.length(), habit -> {});
        try {
            return new ExpressionParser(cursor, new Advantage(cursor), false).sum();
        } catch (Misread e) {
            throw new Misread(e.fault.cause(), at, e.fault.details().toArray());
        }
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
            int at = sign.get().start(1);
            product = sign.get().group(1).startsWith("/") ? divided(product, at) : multiplied(product, at);
        }
        return product;
    }

    /** Some people write a slash between separate rolls. */
    private Part divided(Part left, int at) throws Misread {
        Part divisor = signed();
        if (divisor.expression() instanceof Pool
                && left.expression().pools().findAny().isPresent()) {
            cursor.note(Habit.Kind.DIVIDED);
        }
        return combine(left, division, divisor, at);
    }

    private Part multiplied(Part left, int at) throws Misread {
        Optional<MatchResult> decimal = cursor.take(DECIMAL);
        if (decimal.isEmpty()) {
            return combine(left, Operator.TIMES, signed(), at);
        }
        long hundredths = (long) Operator.HUNDREDTHS * cursor.number(decimal.get(), 1)
                + Integer.parseInt((decimal.get().group(2) + "0").substring(0, 2));
        return hundredths % Operator.HUNDREDTHS == 0
                ? combine(left, Operator.TIMES, term(new Expression.Constant(hundredths / Operator.HUNDREDTHS)), at)
                : combine(
                        left,
                        division == Operator.DIVIDED ? Operator.SCALED : Operator.SCALED_UP,
                        term(new Expression.Constant(hundredths)),
                        at);
    }

    private static Part combine(Part left, Operator operator, Part right, int at) throws Misread {
        if (operator.divides() && right.range().holds(0)) {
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
        Optional<MatchResult> target = diceSeen ? cursor.peek(SPACED_T) : Optional.empty();
        if (target.isPresent()) {
            String before = cursor.read() + target.get().group(1);
            throw cursor.fault(
                    Message.Cause.DIE_OR_TARGET,
                    before + "t" + target.get().group(2),
                    before + " vs " + target.get().group(2));
        }
        Optional<MatchResult> function = cursor.take(FUNCTION);
        if (function.isPresent()) {
            return function(function.get());
        }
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
        boolean round = open.group(1).equals("(");
        List<Part> parts = list(open, round);
        if (round && parts.size() == 1) {
            return parts.get(0);
        }
        MatchResult keep = cursor.take(KEEP_ONE).orElseThrow(() -> new Misread(Message.Cause.BEST_OF, open.start(1)));
        return best(parts, !keep.group(1).equals("l"), open);
    }

    private Part function(MatchResult name) throws Misread {
        if (name.group(1).startsWith("m")) {
            return best(list(name, true), name.group(1).equals("max"), name);
        }
        boolean up = name.group(1).equals("ceil");
        Operator outside = division;
        division = up ? Operator.DIVIDED_UP : Operator.DIVIDED;
        List<Part> parts = list(name, true);
        division = outside;
        if (parts.size() > 1) {
            throw new Misread(Message.Cause.BEST_OF, name.start(1));
        }
        return new Part(
                new Expression.Rounded(parts.get(0).expression(), up),
                parts.get(0).range());
    }

    /** What stands between an opening bracket and its closing one. */
    private List<Part> list(MatchResult open, boolean round) throws Misread {
        if (++depth > DEEPEST) {
            throw new Misread(Message.Cause.TOO_DEEP, open.start(1), DEEPEST);
        }
        List<Part> parts = new ArrayList<>();
        do {
            parts.add(terms());
        } while (cursor.skip(COMMA));
        if (!cursor.skip(round ? CLOSE_ROUND : CLOSE_CURLY)) {
            throw cursor.fault(Message.Cause.UNCLOSED, round ? ")" : "}");
        }
        depth--;
        return parts;
    }

    private static Part best(List<Part> parts, boolean highest, MatchResult open) throws Misread {
        if (parts.size() < 2) {
            throw new Misread(Message.Cause.BEST_OF, open.start(1));
        }
        Expression.Best best =
                new Expression.Best(parts.stream().map(Part::expression).toList(), highest);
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
