package pipsandpins.store;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import pipsandpins.table.Table;
import pipsandpins.table.TurnTimer;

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

    /** After a person's doing. */
    public Sitting after(Table next, Instant now) {
        TurnTimer timer = timer().after(table, next, now.toEpochMilli());
        return new Sitting(id, next, language, now.toEpochMilli(), timer.since(), timer.reminded());
    }

    public Sitting waitingFrom(Table next, Instant from) {
        return new Sitting(id, next, language, touched, from.toEpochMilli(), false);
    }

    public Sitting afterReminder() {
        return new Sitting(id, table, language, touched, waitingSince, true);
    }

    /** When the reminder is due, halfway through the turn, or after that the deadline. */
    public Optional<Instant> due(Duration turnTime) {
        return timer().due(table, turnTime).map(Instant::ofEpochMilli);
    }

    private TurnTimer timer() {
        return new TurnTimer(waitingSince, reminded);
    }
}
