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
    private static final String DAY = "SELECT day, secret, ends_at, erased FROM daily_dice WHERE server = :server ";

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
                        "INSERT INTO daily_dice (server, day, secret, ends_at) VALUES (:server, :day, :secret, :end) ON CONFLICT DO NOTHING")
                .bind("day", day.date())
                .bind("secret", day.secret().hex())
                .bind("end", day.end())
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

    private record Row(LocalDate day, String secret, Instant endsAt, String erased) {
        DailyDay read() {
            return new DailyDay(day, new Secret(secret), endsAt, List.of(erased.split(" ", 0)));
        }
    }
}
