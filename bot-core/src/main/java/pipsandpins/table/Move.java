package pipsandpins.table;

import java.util.List;

/** What a player can do on their turn. */
public sealed interface Move {
    Move ROLL = new Roll(List.of());
    Move HOLD = new Hold();
    /** Throws the dice at these positions, counted from 0; all of them if none is given. */
    record Roll(List<Integer> positions) implements Move {
        public Roll {
            positions = List.copyOf(positions);
        }
    }

    record Hold() implements Move {}
}
