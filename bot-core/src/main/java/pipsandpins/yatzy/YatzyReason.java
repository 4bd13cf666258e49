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

    record NoThrowsLeft() implements YatzyReason {
        @Override
        public String name() {
            return "NO_THROWS_LEFT";
        }
    }
}
