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
        return sql.of(server, DAY + "ORDER BY day DESC LIMIT 1").first(DailyDays::day);
    }

    Optional<DailyDay> lastEnded(Server server, Instant now) {
        return sql.of(server, DAY + "AND ends_at <= :now ORDER BY day DESC LIMIT 1")
                .bind("now", now)
                .first(DailyDays::day);
    }

    /** Throws {@link Conflict} if another channel drew the day's secret first. */
    void begin(Server server, DailyDay day) {
        Conflict.unless(sql.of(
                        server,
                        "INSERT INTO daily_dice (server, day, secret, ends_at) VALUES (:server, :day, :secret, :end) ON CONFLICT DO NOTHING")
                .bind("day", day.date())
                .bind("secret", day.secret().hex())
                .bind("end", day.end())
                .run());
    }

    /** If the player has begun the running day's round, notes that they may not have another. */
    void noteErasure(Server server, String player, Instant now) {
        latest(server)
                .filter(day -> day.running(now)
                        && new DailyBook(sql).entry(server, day.date(), player).isPresent())
                .ifPresent(day -> sql.of(
                                server,
                                "UPDATE daily_dice SET erased = erased || :mark || ' ' WHERE server = :server AND day = :day")
                        .bind("day", day.date())
                        .bind("mark", day.mark(player))
                        .run());
    }

    boolean notesErasuresEndedBy(Instant time) {
        return sql.of("SELECT COUNT(*) FROM daily_dice WHERE erased <> '' AND ends_at <= :time")
                        .bind("time", time)
                        .integer()
                > 0;
    }

    void deleteErasuresEndedBy(Instant time) {
        sql.of("UPDATE daily_dice SET erased = '' WHERE erased <> '' AND ends_at <= :time")
                .bind("time", time)
                .run();
    }

    List<Server> withSecretsBefore(Instant time, int most) {
        return sql.of("SELECT server FROM daily_dice WHERE ends_at < :time LIMIT :most")
                .bind("time", time)
                .bind("most", most)
                .list(row -> Server.ofKey(row.text("server")));
    }

    void deleteSecretsBefore(Server server, Instant time) {
        sql.of(server, "DELETE FROM daily_dice WHERE server = :server AND ends_at < :time")
                .bind("time", time)
                .run();
    }

    private static DailyDay day(Sql.Row row) {
        return new DailyDay(
                LocalDate.parse(row.text("day")),
                new Secret(row.text("secret")),
                Instant.ofEpochMilli(row.number("ends_at")),
                List.of(row.text("erased").split(" ", 0)));
    }
}
