package pipsandpins.daily.bot;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pipsandpins.dice.Secret;
import pipsandpins.feature.Days;
import pipsandpins.text.Ids;

/**
 * One day of a server's daily round. It ends when it was set to, whatever the time zone is changed to meanwhile.
 *
 * @param erased a {@link #mark} for each person who played it and has since been erased
 */
record DailyDay(LocalDate date, String game, Secret secret, Instant end, List<String> erased) {
    /** The shortest a day can get after a change of time zone, so that a daily player does not miss one. */
    private static final Duration SHORTEST = Duration.ofHours(20);

    private static final int MARK_LENGTH = 4;

    /**
     * The day to begin now, when none is running. After a change of time zone it is still the date after the latest, so
     * no date is skipped or repeated, and the days come into step with the new midnight gradually.
     */
    static DailyDay after(Optional<DailyDay> latest, Instant now, ZoneId zone, String game, Secret secret) {
        LocalDate calendar = LocalDate.ofInstant(now, zone);
        return latest.map(day -> day.next(zone, game, secret))
                .filter(day -> day.running(now))
                .orElseGet(() -> new DailyDay(calendar, game, secret, midnightAfter(calendar, zone), List.of()));
    }

    private DailyDay next(ZoneId zone, String nextGame, Secret dice) {
        LocalDate next = date.plusDays(1);
        return new DailyDay(
                next,
                nextGame,
                dice,
                Collections.max(List.of(midnightAfter(next, zone), end.plus(SHORTEST))),
                List.of());
    }

    private static Instant midnightAfter(LocalDate date, ZoneId zone) {
        return new Days(date, date).end(zone);
    }

    /** Tells its private boards from those of other days and games. */
    String key() {
        return "daily:" + date;
    }

    boolean running(Instant now) {
        return now.isBefore(end);
    }

    /** A hash of the player's id, too short to identify them but long enough to tell a server's members apart. */
    String mark(String player) {
        String hash = Ids.of(secret.hex() + player);
        return hash.substring(hash.length() - MARK_LENGTH);
    }
}
