package pipsandpins.table.bot.game;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import pipsandpins.store.ChannelGame;
import pipsandpins.table.OwnTables;
import pipsandpins.table.Pace;
import pipsandpins.table.Table;
import pipsandpins.table.TableControls;
import pipsandpins.table.Together;
import pipsandpins.table.TurnTimer;

/**
 * One dice game as it is stored: its {@link Table}, its {@link TableControls} and its turn timer.
 *
 * @param language the opener's, so that the board does not change language with every press
 * @param waitingSince when the player to move got their chance, in epoch milliseconds. Where everyone plays at once,
 *     when the first dice were thrown. 0 while {@linkplain #postDue a post is due}
 */
public record ChannelTable(
        String id,
        Table table,
        String language,
        long touched,
        long waitingSince,
        boolean reminded,
        TableControls controls)
        implements ChannelGame {
    private static final Duration SLOW_TURN = Duration.ofDays(1);
    private static final Duration LONGEST_TOGETHER = Duration.ofDays(1);
    private static final Duration IDLE = Duration.ofMinutes(15);
    private static final Duration ABANDONED = Duration.ofDays(2);

    public ChannelTable {
        controls = controls.at(table);
    }

    @Override
    public boolean running() {
        return table.running();
    }

    public boolean slow() {
        return controls.pace() == Pace.SLOW;
    }

    /** Whether it is on a break, with its timers stopped. */
    public boolean parked() {
        return running() && controls.breaks().parked();
    }

    /** Whether it has been quiet for long enough that a new game may replace it. */
    public boolean idle(Instant now) {
        if (begunTogether() && table.people() > 1) {
            return outOfTime(now);
        }
        return (parked() || !slow()) && untouchedFor(IDLE, now);
    }

    /** Whether a roll means a new game rather than this one. */
    public boolean abandoned(Instant now) {
        return !parked() && !slow() && !begunTogether() && untouchedFor(ABANDONED, now);
    }

    /** Whether everyone plays at once, and their day is over or a call to end it has gone unanswered. */
    public boolean outOfTime(Instant now) {
        return begunTogether()
                && due(Duration.ZERO).filter(end -> !end.isAfter(now)).isPresent();
    }

    /** Whether everyone plays at once, and someone who has finished has asked to end the game. */
    public boolean endCalled() {
        return begunTogether() && controls.forReset().stream().anyMatch(table.play()::done);
    }

    /** When a game that everyone plays at once ends, unless someone plays on after a call. */
    public Instant closingTime() {
        Instant unanswered = Instant.ofEpochMilli(touched).plus(IDLE);
        return endCalled() && unanswered.isBefore(endOfDay()) ? unanswered : endOfDay();
    }

    private Instant endOfDay() {
        return Instant.ofEpochMilli(waitingSince).plus(LONGEST_TOGETHER);
    }

    /** After a move or other action by a person: marks the game as touched and updates the turn timer. */
    public ChannelTable after(Table next, Instant now) {
        TurnTimer timer = begunTogether() ? timer() : timer().after(table, next, now.toEpochMilli());
        return new ChannelTable(id, next, language, now.toEpochMilli(), timer.since(), timer.reminded(), controls);
    }

    public ChannelTable with(TableControls next) {
        return new ChannelTable(id, table, language, touched, waitingSince, reminded, next);
    }

    /** After a change that is no move, so that every timer goes on as it was. */
    public ChannelTable with(Table next) {
        return new ChannelTable(id, next, language, touched, waitingSince, reminded, controls);
    }

    public ChannelTable waitingFrom(Table next, Instant from) {
        return new ChannelTable(
                id, next, language, touched, begunTogether() ? waitingSince : from.toEpochMilli(), false, controls);
    }

    /** After a change that no board can show at once, such as an erasure from another chat. The wait begins when the clock has posted it. */
    public ChannelTable toBePosted(Table next) {
        return waitingFrom(next, Instant.EPOCH);
    }

    public boolean postDue() {
        return waitingSince == 0;
    }

    public ChannelTable afterReminder() {
        return new ChannelTable(id, table, language, touched, waitingSince, true, controls);
    }

    /** After a press by this seat, which ends any break and then gives the player to move their full time. */
    public ChannelTable hearing(int seat, Instant now) {
        TableControls heard = controls.hearing(seat, now.toEpochMilli());
        return parked() ? with(heard.with(controls.breaks().resume())).waitingFrom(table, now) : with(heard);
    }

    /** Ends the game early, for another game or at a player's wish. During a break, that gives nobody a loss. */
    public Table givenUp(Instant now) {
        if (outOfTime(now)) {
            return OwnTables.at(table)
                    .orElseThrow()
                    .ended(closingTime().equals(endOfDay()) ? Together.Cut.OUT_OF_TIME : Together.Cut.ENDED_EARLY);
        }
        return parked() && !table.someoneHasFinished() ? table.abandon() : table.giveUp();
    }

    /** The table once this seat has left it. During a break, leaving gives nobody a win by forfeit. */
    public Table leftBy(int seat) {
        return parked() ? table.leaveWithoutForfeit(seat) : table.leave(seat);
    }

    /** How long a turn is here, given the server's setting. */
    public Duration turnTime(Duration usual) {
        return slow() ? SLOW_TURN : usual;
    }

    /** When the reminder is due, halfway through the turn, or after that the deadline. */
    public Optional<Instant> due(Duration usual) {
        if (begunTogether()) {
            return Optional.of(closingTime()).filter(end -> running());
        }
        return parked() ? Optional.empty() : timer().due(table, turnTime(usual)).map(Instant::ofEpochMilli);
    }

    private boolean begunTogether() {
        return table.started() && table.together().isPresent();
    }

    private boolean untouchedFor(Duration time, Instant now) {
        return now.toEpochMilli() - touched >= time.toMillis();
    }

    private TurnTimer timer() {
        return new TurnTimer(waitingSince, reminded);
    }
}
