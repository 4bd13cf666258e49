package pipsandpins.notation;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** What {@link #read} made of some text: its rolls, or its first fault. */
public sealed interface Message {
    int LONGEST = 4000;
    int MOST_ROLLS = 20;
    int MOST_DICE = 1000;

    record Rolls(List<Roll> rolls) implements Message {
        @Override
        public String toString() {
            return rolls.stream().map(Roll::toString).collect(joining("; "));
        }
    }

    /**
     * Why the text is no roll.
     *
     * @param at the index in the text where it went wrong
     * @param details the values that the cause's message needs, in order
     */
    record Fault(Cause cause, int at, List<String> details) implements Message {}

    enum Cause {
        EXPECTED_VALUE,
        UNCLOSED,
        UNREAD,
        UNCLEAR_REMARK,
        LOOSE_EXPLOSION,
        DOUBLE_SIGN,
        TIMES_OR_EXPLODE,
        SIGNED_PERCENT,
        ADVANTAGE_TWICE,
        ADVANTAGE_NEEDS_ONE_DIE,
        BEST_OF,
        MODIFIER_TWICE,
        FATE_MODIFIER,
        KEEP,
        KEEP_OR_FILTER,
        NO_SUCH_FACE,
        ALL_OR_NO_FACES,
        NEVER_PASSES,
        FAILURES_ALONE,
        CRITICAL,
        ZERO_DIVISOR,
        DICE_IN_A_TERM,
        SIDES,
        LARGE_NUMBER,
        LARGE_RESULT,
        TOO_MANY_TERMS,
        TOO_DEEP,
        TOO_MANY_ROLLS,
        TOO_MANY_DICE,
        TOO_LONG,
        DIE_OR_TARGET
    }

    /** All limits are judged here, before any die is thrown. */
    static Message read(String text) {
        try {
            return new Rolls(RollParser.all(text, habit -> {}));
        } catch (Misread e) {
            return e.fault;
        }
    }
}
