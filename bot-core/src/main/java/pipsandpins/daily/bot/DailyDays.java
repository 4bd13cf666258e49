package pipsandpins.daily.bot;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Server;
import pipsandpins.dice.Secret;
import pipsandpins.store.Conflict;
import pipsandpins.store.Sql;

/** Each server's days of the daily round, with their secrets. */
record DailyDays(Sql sql) {
    private static final String DAY =
            "SELECT day, game, secret, ends_at, erased FROM daily_dice WHERE server = :server ";

    Optional<DailyDay> latest(Server server) {
        return sql.query(server, DAY + "ORDER BY day DESC LIMIT 1")
                .mapTo(Row.class)
                .map(Row::read)
                .findFirst();
    }

    Optional<DailyDay> lastEnded(Server server, Instant now) {
        return sql.query(server, DAY + "AND ends_at <= :now ORDER BY day DESC LIMIT 1")
                .bind("now", now)
                .mapTo(Row.class)
                .map(Row::read)
                .findFirst();
    }

    /** Throws {@link Conflict} if another channel drew the day's secret first. */
    void begin(Server server, DailyDay day) {
        Conflict.unless(sql.update(
                        server,
                        "INSERT INTO daily_dice (server, day, game, secret, ends_at) VALUES (:server, :day, :game, :secret, :end) ON CONFLICT DO NOTHING")
                .bind("day", day.date())
                .bind("game", day.game())
                .bind("secret", day.secret().hex())
                .bind("end", day.end())
                .execute());
    }

    /** A day that has been played or posted keeps its game. */
    void changeGameIfUnseen(Server server, String game, Instant now) {
        sql.update(server, """
        UPDATE daily_dice SET game = :game WHERE server = :server AND ends_at > :now AND shown = 0
        AND NOT EXISTS (SELECT 1 FROM daily_rounds r WHERE r.server = :server AND r.day = daily_dice.day)""").bind("game", game).bind("now", now).execute();
    }

    void noteShown(Server server, LocalDate date) {
        sql.update(server, "UPDATE daily_dice SET shown = 1 WHERE server = :server AND day = :day")
                .bind("day", date)
                .execute();
    }

    Reposts reposts(Server server, LocalDate date) {
        return sql.query(
                        server,
                        "SELECT reposts AS times, reposted_at AS latest FROM daily_dice WHERE server = :server AND day = :day")
                .bind("day", date)
                .mapTo(Reposts.class)
                .one();
    }

    /** Throws {@link Conflict} if another channel has reposted since {@code seen} was read. */
    void noteRepost(Server server, LocalDate date, Reposts seen, Instant now) {
        Conflict.unless(sql.update(
                        server,
                        "UPDATE daily_dice SET reposts = reposts + 1, reposted_at = :now WHERE server = :server AND day = :day AND reposts = :seen")
                .bind("day", date)
                .bind("now", now)
                .bind("seen", seen.times())
                .execute());
    }

    /** If the player has begun the running day's round, notes that they may not have another. */
    void noteErasure(Server server, String player, Instant now) {
        latest(server)
                .filter(day -> day.running(now)
                        && new DailyBook(sql).entry(server, day.date(), player).isPresent())
                .ifPresent(day -> sql.update(
                                server,
                                "UPDATE daily_dice SET erased = erased || :mark || ' ' WHERE server = :server AND day = :day")
                        .bind("day", day.date())
                        .bind("mark", day.mark(player))
                        .execute());
    }

    boolean notesErasuresEndedBy(Instant time) {
        return sql.query("SELECT COUNT(*) FROM daily_dice WHERE erased <> '' AND ends_at <= :time")
                        .bind("time", time)
                        .mapTo(int.class)
                        .one()
                > 0;
    }

    void deleteErasuresEndedBy(Instant time) {
        sql.update("UPDATE daily_dice SET erased = '' WHERE erased <> '' AND ends_at <= :time")
                .bind("time", time)
                .execute();
    }

    List<Server> withSecretsBefore(Instant time, int most) {
        return sql.query("SELECT server FROM daily_dice WHERE ends_at < :time LIMIT :most")
                .bind("time", time)
                .bind("most", most)
                .mapTo(Server.class)
                .list();
    }

    void deleteSecretsBefore(Server server, Instant time) {
        sql.update(server, "DELETE FROM daily_dice WHERE server = :server AND ends_at < :time")
                .bind("time", time)
                .execute();
    }

    private record Row(LocalDate day, String game, String secret, Instant endsAt, String erased) {
        DailyDay read() {
            return new DailyDay(day, game, new Secret(secret), endsAt, List.of(erased.split(" ", 0)));
        }
    }
}
