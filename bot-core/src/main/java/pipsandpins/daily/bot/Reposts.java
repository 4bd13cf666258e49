package pipsandpins.daily.bot;

import java.time.Duration;
import java.time.Instant;

/** How often finished rounds have brought a day's board to the bottom of its channel, and when they last did. */
record Reposts(int times, Instant latest) {
    private static final int MOST_A_DAY = 6;
    private static final Duration APART = Duration.ofMinutes(10);

    boolean allowAnother(Instant now) {
        return times < MOST_A_DAY && !now.isBefore(latest.plus(APART));
    }
}
