package pipsandpins.bowling.bot.lane;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.Ball;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.Leave;
import pipsandpins.store.ChannelGame;
import pipsandpins.store.Json;
import pipsandpins.store.RecordForm;
import pipsandpins.store.StoredForm;

/**
 * A lane with its date and its latest entry.
 *
 * @param day the date on which it was opened, so that a series can pass midnight
 * @param enteredBy who entered or took back the latest ball; empty if anything else has happened since
 * @param entered the pins of that entry
 * @param aloneSince the version of the card since which nobody else has changed it
 * @param asides how many of the latest versions have only noted a leave, which outdates no card
 */
public record LaneNight(
        String id,
        Lane lane,
        LocalDate day,
        String language,
        boolean closed,
        long touched,
        String enteredBy,
        List<Integer> entered,
        int aloneSince,
        int asides,
        Booking booking)
        implements ChannelGame {
    public static final StoredForm<LaneNight> FORM = new RecordForm<>(
            "lane",
            LaneNight.class,
            new Json(json -> json.addMixIn(Ball.class, Json.AsArray.class)
                    .addMixIn(Leave.class, Json.AsArray.class)
                    .addMixIn(Lane.Step.class, Json.AsArray.class)));

    private static final Duration IDLE = Duration.ofHours(3);

    public LaneNight {
        if (lane.bowlers().isEmpty()) {
            throw new IllegalArgumentException("A lane without bowlers");
        }
    }

    static LaneNight opened(String id, Lane lane, LocalDate day, String language, Instant now, Booking booking) {
        return new LaneNight(
                id, lane, day, language, false, now.toEpochMilli(), "", List.of(), Integer.MAX_VALUE, 0, booking);
    }

    /** The lane after {@code user} has entered {@code pins} on that version of the card. */
    LaneNight entering(Lane next, String user, List<Integer> pins, int version, Instant now) {
        return new LaneNight(
                id,
                next,
                day,
                language,
                false,
                now.toEpochMilli(),
                user,
                pins,
                user.equals(enteredBy) ? Math.min(aloneSince, version) : version - asides,
                0,
                booking);
    }

    /** The lane after someone has given the leave of its latest ball. */
    LaneNight noting(Lane next) {
        return new LaneNight(
                id, next, day, language, false, touched, enteredBy, entered, aloneSince, asides + 1, booking);
    }

    /** Whether this person has made every change since that version, and so knows how the card stands. */
    boolean keptBy(String user, long sinceVersion) {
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

    LaneNight after(Lane next, Instant now) {
        return changed(next, false, now.toEpochMilli(), booking.following(lane, next));
    }

    LaneNight close() {
        return changed(lane, true, touched, booking);
    }

    /** With the date of its latest change in that zone. */
    public LaneNight datedIn(ZoneId zone) {
        return new LaneNight(
                id,
                lane,
                LocalDate.ofInstant(Instant.ofEpochMilli(touched), zone),
                language,
                closed,
                touched,
                enteredBy,
                entered,
                aloneSince,
                asides,
                booking);
    }
    /** The same lane with one bowler under another identity. */
    public LaneNight replace(String player, String newId, String newName) {
        return changed(lane.replace(player, newId, newName), closed, touched, booking.replace(player, newId));
    }
    /** The seat that a bowler has, or on a match's lane last had. */
    public Optional<Integer> seatOf(String player) {
        return lane.bowlers().stream()
                .filter(bowler -> bowler.id().equals(player))
                .map(Lane.Bowler::seat)
                .findFirst()
                .or(() -> Optional.ofNullable(booking.formerSeats().get(player)));
    }

    /** The entry under which this game's results are recorded. */
    String entry() {
        return entry(lane.game());
    }

    public String entry(int game) {
        return id + "." + game;
    }

    public int number() {
        return booking.number();
    }

    boolean betweenGamesOfAMatch() {
        return booking.forMatch() && !closed && lane.finished();
    }

    private LaneNight changed(Lane next, boolean nowClosed, long at, Booking nowBooked) {
        return new LaneNight(id, next, day, language, nowClosed, at, "", List.of(), Integer.MAX_VALUE, 0, nowBooked);
    }
}
