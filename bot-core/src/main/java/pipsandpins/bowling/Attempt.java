package pipsandpins.bowling;

import java.util.OptionalInt;

/**
 * A known leave, and what became of it.
 *
 * @param frame counted from 1
 * @param standing the pins that stood after the next ball; empty if there was none
 * @param forBonus whether making it earns a bonus ball; false for a leave on a fill ball of the tenth
 */
public record Attempt(int frame, Leave leave, OptionalInt standing, boolean forBonus) {
    public boolean tried() {
        return standing.isPresent();
    }

    public boolean made() {
        return standing.equals(OptionalInt.of(0));
    }
}
