package pipsandpins.store;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import pipsandpins.table.Table;

/**
 * A dice table with its clock.
 *
 * @param language the opener's, so that the board does not change language with every press
 * @param waitingSince when the player to move got their chance, in epoch milliseconds
 */
public record Sitting(String id, Table table, String language, long touched, long waitingSince, boolean reminded)
        implements ChannelGame {
    @Override
    public boolean running() {
        return table.running();
    }

    /** After a person's doing. The clock restarts unless the player to move is simply still being waited for. */
    public Sitting after(Table next, Instant now) {
        boolean stillWaiting = timed()
                && next.play().scores().turn() == table.play().scores().turn()
                && next.play().latest().equals(table.play().latest());
        return new Sitting(
                id,
                next,
                language,
                now.toEpochMilli(),
                stillWaiting ? waitingSince : now.toEpochMilli(),
                stillWaiting && reminded);
    }

    public Sitting waitingFrom(Table next, Instant from) {
        return new Sitting(id, next, language, touched, from.toEpochMilli(), false);
    }

    public Sitting afterReminder() {
        return new Sitting(id, table, language, touched, waitingSince, true);
    }

    /** When the reminder is due, halfway through the turn, or after that the deadline. */
    public Optional<Instant> due(Duration turnTime) {
        return timed() && !turnTime.isZero()
                ? Optional.of(Instant.ofEpochMilli(waitingSince).plus(reminded ? turnTime : turnTime.dividedBy(2)))
                : Optional.empty();
    }

    private boolean timed() {
        return table.running() && table.people() >= 2;
    }
}
