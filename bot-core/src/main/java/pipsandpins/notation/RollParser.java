package pipsandpins.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads a roll: its repeat, expression, check and remark, and the advantage that may stand among them. */
final class RollParser {
    private static final String DICE_NEXT = "[({ ]*+" + PoolParser.DICE;
    /** As in {@code 6 4d6}, {@code 6x4d6} and {@code 6#4d6}. */
    private static final Pattern REPEAT = Pattern.compile(" *+(\\d++)(?: ++(?=[\\d({])(?=" + DICE_NEXT
            + ")|(?: *+[x×]|#) *+(?=" + DICE_NEXT + "|[+-][dtwкд][\\d%f]|" + Advantage.WORD + "))");

    private static final Pattern DICE_FOLLOW = Pattern.compile(DICE_NEXT);
    /** {@code +d20} has advantage, and {@code -d20} disadvantage. */
    private static final Pattern SIGNED_DIE = Pattern.compile(" *+([+-])(?=[dtwкд]([\\d%f]))");
    /** {@code 20} and {@code 1-20} are both a d20. */
    private static final Pattern NUMBER_AS_DIE = Pattern.compile("(?:0*+1 *+- *+)?(\\d++)");

    private static final Pattern CHECK = Pattern.compile(" *+(vs|dc|" + Comparison.SIGN + ") *+(-?)(\\d++)");

    /** A roll ends at a semicolon, or at an ampersand before more dice. A label or a remark may hold ampersands. */
    private static final Pattern ROLL = Pattern.compile(
            "(?=[^;& ])(?:\\[[^];]*+]|(?<= )[#!][^;]*+|&(?! *+(?:\\d++[ x×#]++)?+" + DICE_NEXT + ")|[^;&])++");

    private RollParser() {}

    static List<Roll> all(String text, Consumer<Habit> habits) throws Misread {
        if (text.length() > Message.LONGEST) {
            throw new Misread(Message.Cause.TOO_LONG, Message.LONGEST, Message.LONGEST);
        }
        String typed = Cursor.spaced(text).stripTrailing().replaceFirst("\\.$", "");
        String plain = Cursor.plain(typed);
        List<Roll> rolls = new ArrayList<>();
        for (MatchResult part : ROLL.matcher(plain).results().toList()) {
            rolls.add(roll(new Cursor(typed, plain, part.start(), part.end(), habits)));
            if (rolls.stream().mapToInt(Roll::times).sum() > Message.MOST_ROLLS) {
                throw new Misread(Message.Cause.TOO_MANY_ROLLS, part.start(), Message.MOST_ROLLS);
            }
            if (rolls.stream().mapToInt(Roll::dice).sum() > Message.MOST_DICE) {
                throw new Misread(Message.Cause.TOO_MANY_DICE, part.start(), Message.MOST_DICE);
            }
        }
        if (rolls.isEmpty()) {
            throw new Misread(Message.Cause.EXPECTED_VALUE, 0);
        }
        return List.copyOf(rolls);
    }

    private static Roll roll(Cursor cursor) throws Misread {
        int times = times(cursor);
        Advantage advantage = new Advantage(cursor);
        boolean impliedDie = advantage.take() && !cursor.sees(DICE_FOLLOW);
        if (!impliedDie) {
            signedDie(cursor, advantage);
        }
        int start = cursor.next();
        Expression expression = new ExpressionParser(cursor, advantage, impliedDie).sum();
        if (!impliedDie
                && NUMBER_AS_DIE.matcher(cursor.plain(start, cursor.at())).matches()) {
            Expression sides = expression instanceof Expression.Operation range ? range.right() : expression;
            expression = Pool.of(1, PoolParser.sides(sides.range().most(), start));
        }
        if (expression.pools().findAny().isEmpty()) {
            noteNoDice(cursor, cursor.typed(start, cursor.at()));
        }
        advantage.take();
        Optional<Comparison> check = check(cursor);
        advantage.take();
        expression = Remarks.keepingOne(cursor, expression);
        String remark = Remarks.read(cursor);
        return new Roll(times, advantage.appliedTo(expression), check, remark);
    }

    private static int times(Cursor cursor) throws Misread {
        Optional<MatchResult> repeat = cursor.take(REPEAT);
        int times = repeat.isPresent() ? cursor.number(repeat.get(), 1) : 1;
        if (times == 0) {
            throw new Misread(Message.Cause.TOO_MANY_ROLLS, repeat.orElseThrow().start(1), Message.MOST_ROLLS);
        }
        return times;
    }

    /** Some rollers take the first number of {@code 100+1} for a die. */
    private static void noteNoDice(Cursor cursor, String typed) {
        if (Message.read("d" + typed) instanceof Message.Rolls) {
            cursor.note(Habit.Kind.NO_DICE, "d" + typed);
        }
    }

    private static void signedDie(Cursor cursor, Advantage advantage) throws Misread {
        Optional<MatchResult> sign = cursor.take(SIGNED_DIE);
        if (sign.isPresent() && sign.get().group(2).equals("%")) {
            throw new Misread(Message.Cause.SIGNED_PERCENT, sign.get().start(1));
        }
        if (sign.isPresent()) {
            advantage.set(sign.get().group(1).equals("+"), sign.get().start(1));
        }
    }

    private static Optional<Comparison> check(Cursor cursor) throws Misread {
        Optional<MatchResult> found = cursor.take(CHECK);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        int number = cursor.number(found.get(), 3);
        return Optional.of(new Comparison(
                Comparison.Sign.opening(found.get().group(1)).orElse(Comparison.Sign.AT_LEAST),
                found.get().group(2).isEmpty() ? number : -number));
    }
}
