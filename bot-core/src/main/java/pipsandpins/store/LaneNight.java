package pipsandpins.store;

import java.time.Instant;
import pipsandpins.bowling.Lane;

/**
 * A lane with its date and its latest typed ball.
 *
 * @param day the date on which it was opened, so that a series can pass midnight
 * @param typedBy who typed the latest ball; empty if it came from a button
 */
public record LaneNight(
        String id, Lane lane, String day, String language, boolean closed, long touched, String typedBy, String typed)
        implements ChannelGame {
    @Override
    public boolean running() {
        return !closed && !lane.finished();
    }

    public LaneNight after(Lane next, Instant now) {
        return new LaneNight(id, next, day, language, false, now.toEpochMilli(), "", "");
    }

    public LaneNight afterTyping(String user, String text) {
        return new LaneNight(id, lane, day, language, closed, touched, user, text);
    }

    public LaneNight close() {
        return new LaneNight(id, lane, day, language, true, touched, "", "");
    }
    /** The same lane with one bowler under another identity. */
    public LaneNight replace(String player, String newId, String newName) {
        return new LaneNight(id, lane.replace(player, newId, newName), day, language, closed, touched, "", "");
    }
    /** The entry under which this game's results are recorded. */
    public String entry() {
        return id + "." + lane.game();
    }
}
