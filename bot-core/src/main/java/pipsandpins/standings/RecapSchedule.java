package pipsandpins.standings;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import pipsandpins.chat.Server;
import pipsandpins.store.Conflict;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** When each server that wants a weekly recap gets its next. */
record RecapSchedule(Sql sql) {
    static final Function<Store, RecapSchedule> PART = Sql.part(RecapSchedule::new);

    record Due(Server server, String setting) {}

    /** A server that has just asked is due too, to be given its first Monday. */
    List<Due> due(Instant now, Predicate<Server> owned, int most) {
        return sql.query("""
            SELECT s.server, s.value AS setting FROM settings s JOIN servers v ON v.server = s.server LEFT JOIN recaps r ON r.server = s.server
            WHERE s.name = 'recap' AND v.removed_at IS NULL AND v.outsider = 0 AND (r.due_at IS NULL OR r.due_at <= :now)""")
                .bind("now", now)
                .mapTo(Due.class)
                .withStream(all ->
                        all.filter(due -> owned.test(due.server())).limit(most).toList());
    }

    /** The Monday of the next recap. */
    Optional<LocalDate> next(Server server) {
        return sql.query(server, "SELECT monday FROM recaps WHERE server = :server")
                .mapTo(LocalDate.class)
                .findFirst();
    }

    void lookAgainAt(Server server, Instant time) {
        sql.update(server, "UPDATE recaps SET due_at = :due WHERE server = :server")
                .bind("due", time)
                .execute();
    }

    /** Throws {@link Conflict} if another process has moved it on already. */
    void moveOn(Server server, LocalDate monday, Instant due) {
        Conflict.unless(
                sql.update(server, """
            INSERT INTO recaps (server, monday, due_at) VALUES (:server, :monday, :due)
            ON CONFLICT (server) DO UPDATE SET monday = :monday, due_at = :due WHERE recaps.monday < :monday""").bind("monday", monday).bind("due", due).execute());
    }

    /** Makes the recap that it has just moved on from due again. */
    void moveBack(Server server) {
        next(server)
                .ifPresent(monday -> sql.update(
                                server, "UPDATE recaps SET monday = :monday, due_at = 0 WHERE server = :server")
                        .bind("monday", monday.minusWeeks(1))
                        .execute());
    }
}
