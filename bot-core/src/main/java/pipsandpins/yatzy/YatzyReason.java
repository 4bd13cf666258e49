package pipsandpins.yatzy;

import pipsandpins.table.Reason;

/** The reasons for a refusal that only Yatzy has. */
public sealed interface YatzyReason extends Reason {
    record BoxTaken(Box box) implements YatzyReason {
        @Override
        public String name() {
            return "BOX_TAKEN";
        }
    }

    /** Only another kind of Yatzy has this box. */
    record NotOnTheSheet(Box box) implements YatzyReason {
        @Override
        public String name() {
            return "NOT_ON_THE_SHEET";
        }
    }

    record ForcedJoker() implements YatzyReason {
        @Override
        public String name() {
            return "FORCED_JOKER";
        }
    }

    record NoThrowsLeft() implements YatzyReason {
        @Override
        public String name() {
            return "NO_THROWS_LEFT";
        }
    }
}
