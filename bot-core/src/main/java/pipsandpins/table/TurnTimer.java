package pipsandpins.table;

import java.time.Duration;
import java.util.Optional;

/**
 * How long the player to move has been waited for.
 *
 * @param since when they got their chance, in epoch milliseconds
 */
public record TurnTimer(long since, boolean reminded) {
    public static TurnTimer from(long now) {
        return new TurnTimer(now, false);
    }

    /** The timer restarts unless the player to move is simply still being waited for. */
    public TurnTimer after(Table before, Table next, long now) {
        boolean stillWaiting = timed(before)
                && next.play().scores().turn() == before.play().scores().turn()
                && next.position() == before.position()
                && next.play().latest().equals(before.play().latest());
        return stillWaiting ? this : from(now);
    }

    /** When the reminder is due, halfway through the turn, or after that the deadline. */
    public Optional<Long> due(Table table, Duration turnTime) {
        return timed(table) && !turnTime.isZero()
                ? Optional.of(since + (reminded ? turnTime : turnTime.dividedBy(2)).toMillis())
                : Optional.empty();
    }

    /** Turns are timed only where two or more people take turns. */
    private static boolean timed(Table table) {
        return table.running() && table.people() >= 2 && table.together().isEmpty();
    }
}
