package pipsandpins.bowling;

import java.util.List;

/** What {@link Notation} made of some text. */
public sealed interface Reading {
    /** One game, or a series in which only the last may be unfinished. */
    record Games(List<Score> scores) implements Reading {
        public int total() {
            return scores.stream().mapToInt(Score::total).sum();
        }

        public Score last() {
            return scores.get(scores.size() - 1);
        }
    }

    /**
     * Why the text is no possible game.
     *
     * @param game counted from 1 in a series; 0 if there is only one
     * @param details the values that the cause's message needs, in order
     */
    record Fault(Cause cause, int game, int frame, List<String> details) implements Reading {
        Fault inGame(int number) {
            return new Fault(cause, number, frame, details);
        }
    }

    enum Cause {
        UNKNOWN_SYMBOL("unknown-symbol"),
        TOO_MANY_THROWS("too-many-throws"),
        PINS_OUT_OF_RANGE("pins-out-of-range"),
        TOTAL_OUT_OF_RANGE("pins-out-of-range"),
        TOO_MANY_PINS("too-many-pins"),
        STRIKE_ON_SECOND_BALL("misplaced-mark"),
        SPARE_ON_FULL_RACK("misplaced-mark"),
        MISPLACED_SPLIT("misplaced-mark"),
        MISPLACED_LEAVE("misplaced-mark"),
        WRONG_LEAVE("misplaced-mark"),
        NO_SPLIT("misplaced-mark"),
        TEN("ambiguous"),
        ACROSS_FRAMES("ambiguous"),
        LONE_JOINED("ambiguous"),
        LONE_NUMBER("ambiguous"),
        LONE_NEGATIVE("ambiguous"),
        PADDED_STRIKES("ambiguous"),
        TOTAL_DIFFERS("ambiguous"),
        UNFINISHED_GAME("ambiguous"),
        SERIES_DIFFERS("ambiguous"),
        LAST_IS_SUM("ambiguous");

        private final String kind;

        Cause(String kind) {
            this.kind = kind;
        }
        /** The stable name that {@code bowl --json} prints. */
        public String kind() {
            return kind;
        }
    }
}
