package pipsandpins.store;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import pipsandpins.bowling.Lane;

/**
 * A lane with its date and its latest entry.
 *
 * @param day the date on which it was opened, so that a series can pass midnight
 * @param enteredBy who entered or took back the latest ball; empty if anything else has happened since
 * @param entered the pins of that entry
 * @param aloneSince the version of the card since which nobody else has changed it
 */
public record LaneNight(
        String id,
        Lane lane,
        String day,
        String language,
        boolean closed,
        long touched,
        String enteredBy,
        List<Integer> entered,
        int aloneSince)
        implements ChannelGame {
    private static final Duration IDLE = Duration.ofHours(3);

    public LaneNight(
            String id,
            Lane lane,
            String day,
            String language,
            boolean closed,
            long touched,
            String enteredBy,
            List<Integer> entered) {
        this(id, lane, day, language, closed, touched, enteredBy, entered, Integer.MAX_VALUE);
    }

    /** After an entry on this, the card's given version. */
    public LaneNight entering(Lane next, String user, List<Integer> pins, int version, Instant now) {
        return new LaneNight(
                id,
                next,
                day,
                language,
                false,
                now.toEpochMilli(),
                user,
                pins,
                user.equals(enteredBy) ? Math.min(aloneSince, version) : version);
    }

    /** Whether this person has made every change since that version, and so knows how the card stands. */
    public boolean keptBy(String user, long sinceVersion) {
        return user.equals(enteredBy) && sinceVersion >= aloneSince;
    }

    @Override
    public boolean running() {
        return !closed && !lane.finished();
    }

    /** Whether the night is over, although nobody closed the lane. */
    public boolean idle(Instant now) {
        return !now.isBefore(Instant.ofEpochMilli(touched).plus(IDLE));
    }

    public LaneNight after(Lane next, Instant now) {
        return new LaneNight(id, next, day, language, false, now.toEpochMilli(), "", List.of());
    }

    public LaneNight noting(String user, List<Integer> pins) {
        return new LaneNight(id, lane, day, language, closed, touched, user, pins);
    }

    public LaneNight close() {
        return new LaneNight(id, lane, day, language, true, touched, "", List.of());
    }
    /** The same lane with one bowler under another identity. */
    public LaneNight replace(String player, String newId, String newName) {
        return new LaneNight(id, lane.replace(player, newId, newName), day, language, closed, touched, "", List.of());
    }
    /** The entry under which this game's results are recorded. */
    public String entry() {
        return id + "." + lane.game();
    }
}
