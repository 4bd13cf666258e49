package pipsandpins.table;

import java.util.List;
import java.util.stream.IntStream;

/** What a player can do on their turn. */
public sealed interface Move {
    Move ROLL = new Roll(List.of());
    Move HOLD = new Hold();
    /** The throw of all the dice, and of every choice among them. */
    static List<Move> everyRoll(int dice) {
        return IntStream.range(0, 1 << dice)
                .<Move>mapToObj(bits -> new Roll(IntStream.range(0, dice)
                        .filter(die -> (bits >> die & 1) == 1)
                        .boxed()
                        .toList()))
                .toList();
    }

    /** Throws the dice at these positions, counted from 0; all of them if none is given. */
    record Roll(List<Integer> positions) implements Move {
        public Roll {
            positions = List.copyOf(positions);
        }
    }

    record Hold() implements Move {}

    /** A move that only one game has. Every other game objects to it. */
    non-sealed interface Own extends Move {}
}
