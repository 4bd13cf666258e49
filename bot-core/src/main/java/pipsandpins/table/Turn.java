package pipsandpins.table;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.dice.Die;

/**
 * One player's turn, finished or not.
 *
 * @param hands the dice showing after each throw
 * @param points at stake, banked or lost, according to {@code status}
 * @param luck points above or below what those throws bring on average
 * @param detail a game's own note on how the turn ended; mostly empty
 */
public record Turn(int seat, List<List<Die>> hands, int points, double luck, Status status, String detail) {
    public enum Status {
        OPEN,
        BANKED,
        BUST,
        TIMED_OUT
    }

    public Turn {
        hands = hands.stream().map(List::copyOf).toList();
    }

    public Turn(int seat, List<List<Die>> hands, int points, double luck, Status status) {
        this(seat, hands, points, luck, status, "");
    }

    public static Turn of(int seat) {
        return new Turn(seat, List.of(), 0, 0, Status.OPEN);
    }

    public Turn threw(List<Die> hand, int newPoints, double moreLuck) {
        return new Turn(
                seat, Stream.concat(hands.stream(), Stream.of(hand)).toList(), newPoints, luck + moreLuck, status);
    }

    public Turn ended(Status how) {
        return new Turn(seat, hands, points, luck, how);
    }

    public boolean open() {
        return status == Status.OPEN;
    }
    /** What this turn adds to the player's total. */
    public int banked() {
        return status == Status.BANKED || status == Status.TIMED_OUT ? points : 0;
    }

    public List<Die> lastHand() {
        return hands.isEmpty() ? List.of() : hands.get(hands.size() - 1);
    }
}
