package pipsandpins.daily.bot;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;
import pipsandpins.store.Conflict;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** When morning posts are due, and the figures that they tell. Each is stored with the day that it tells of. */
record Mornings(Sql sql) {
    static final Function<Store, Mornings> PART = Sql.part(Mornings::new);

    /** A day with fewer players ends the group's streak, and {@link #LATELY} days with fewer end the morning post. */
    private static final int FEWEST_PLAYERS = 2;

    private static final int LATELY = 3;

    record Due(Channel channel, LocalDate day, Instant endsAt, String language) {}

    record Score(String player, int points) {}

    /** Whether the morning after this day gets a post. */
    boolean enoughPlayed(Server server, LocalDate last) {
        return sql.query(
                                server,
                                "SELECT DISTINCT player FROM daily_rounds WHERE server = :server AND day BETWEEN :first AND :last LIMIT "
                                        + FEWEST_PLAYERS)
                        .bind("first", last.minusDays(LATELY - 1))
                        .bind("last", last)
                        .mapTo(String.class)
                        .list()
                        .size()
                == FEWEST_PLAYERS;
    }

    /** Plans the post after this day, if enough have played. It goes where most have played lately, or else to this channel. */
    void plan(Channel channel, LocalDate day, String language, Instant morning) {
        if (enoughPlayed(channel.server(), day)) {
            sql.update(channel, """
        UPDATE daily_dice SET morning_at = :morning, language = :language, channel = COALESCE((
            SELECT channel FROM daily_rounds WHERE server = :server AND day BETWEEN :first AND :day AND channel IS NOT NULL
            GROUP BY channel ORDER BY COUNT(*) DESC, MIN(id) LIMIT 1), :channel)
        WHERE server = :server AND day = :day""")
                    .bind("morning", morning)
                    .bind("language", language)
                    .bind("first", day.minusDays(LATELY - 1))
                    .bind("day", day)
                    .execute();
        }
    }

    /** The longest due first. */
    List<Due> due(Instant now, Predicate<Server> owned, int most) {
        return sql.query("""
            SELECT server, channel, day, ends_at, language FROM daily_dice d WHERE morning_at <= :now
                AND NOT EXISTS (SELECT 1 FROM servers s WHERE s.server = d.server AND s.removed_at IS NOT NULL)
            ORDER BY morning_at""")
                .bind("now", now)
                .mapTo(Due.class)
                .withStream(all -> all.filter(due -> owned.test(due.channel().server()))
                        .limit(most)
                        .toList());
    }

    boolean waiting(Server server, LocalDate day) {
        return sql.query(server, "SELECT COUNT(morning_at) FROM daily_dice WHERE server = :server AND day = :day")
                        .bind("day", day)
                        .mapTo(int.class)
                        .one()
                > 0;
    }

    /** Throws {@link Conflict} if another process has taken it. */
    void take(Server server, LocalDate day) {
        Conflict.unless(sql.update(
                        server,
                        "UPDATE daily_dice SET morning_at = NULL WHERE server = :server AND day = :day AND morning_at IS NOT NULL")
                .bind("day", day)
                .execute());
    }

    void putBack(Due due) {
        sql.update(
                        due.channel().server(),
                        "UPDATE daily_dice SET morning_at = ends_at WHERE server = :server AND day = :day")
                .bind("day", due.day())
                .execute();
    }

    void postpone(Server server, LocalDate day, Instant time) {
        sql.update(
                        server,
                        "UPDATE daily_dice SET morning_at = :time WHERE server = :server AND day = :day AND morning_at IS NOT NULL")
                .bind("day", day)
                .bind("time", time)
                .execute();
    }

    /** Has each waiting post's time worked out again as soon as its day has ended. */
    void reconsider(Server server) {
        sql.update(
                        server,
                        "UPDATE daily_dice SET morning_at = ends_at WHERE server = :server AND morning_at IS NOT NULL")
                .execute();
    }

    /** The winners of a day that is over. */
    List<Score> best(Server server, LocalDate day) {
        return sql.query(
                        server,
                        "SELECT player, score AS points FROM daily_rounds WHERE server = :server AND day = :day AND score = (SELECT MAX(score) FROM daily_rounds WHERE server = :server AND day = :day) ORDER BY id")
                .bind("day", day)
                .mapTo(Score.class)
                .list();
    }

    /** The days in a row, up to this one, on which enough have played. */
    int streak(Server server, LocalDate last) {
        return sql.query(
                        server,
                        "SELECT day FROM daily_rounds WHERE server = :server AND day <= :last GROUP BY day HAVING COUNT(*) >= :fewest ORDER BY day DESC")
                .bind("last", last)
                .bind("fewest", FEWEST_PLAYERS)
                .mapTo(LocalDate.class)
                .withStream(days -> {
                    int streak = 0;
                    for (Iterator<LocalDate> each = days.iterator();
                            each.hasNext() && each.next().equals(last.minusDays(streak)); ) {
                        streak++;
                    }
                    return streak;
                });
    }
}
