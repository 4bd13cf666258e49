package pipsandpins.store;

import java.time.Instant;
import java.util.List;

/** The ids of events already dealt with, and the events that a front end has parked until they are. */
public final class Events {
    private static final String PROBE = "probe";

    private final Sql sql;

    Events(Sql sql) {
        this.sql = sql;
    }

    /** Notes an event, and tells whether this is the first time. */
    public boolean record(String id, Instant now) {
        return sql.update("INSERT INTO events (id, seen_at) VALUES (:id, :now) ON CONFLICT DO NOTHING")
                        .bind("id", id)
                        .bind("now", now)
                        .execute()
                > 0;
    }

    public boolean seen(String id) {
        return sql.query("SELECT COUNT(*) FROM events WHERE id = :id")
                        .bind("id", id)
                        .mapTo(int.class)
                        .one()
                > 0;
    }

    /** A write that changes nothing that matters. */
    void probe() {
        forget(PROBE);
        record(PROBE, Instant.EPOCH);
    }

    public List<String> olderThan(Instant time, int most) {
        return sql.query("SELECT id FROM events WHERE seen_at < :time LIMIT :most")
                .bind("time", time)
                .bind("most", most)
                .mapTo(String.class)
                .list();
    }

    public void forget(String id) {
        sql.update("DELETE FROM events WHERE id = :id").bind("id", id).execute();
    }

    public void park(String owner, String event) {
        sql.update("INSERT INTO inbox (owner, event) VALUES (:owner, :event)")
                .bind("owner", owner)
                .bind("event", event)
                .execute();
    }

    public void unpark(String owner, String event) {
        sql.update("DELETE FROM inbox WHERE owner = :owner AND event = :event")
                .bind("owner", owner)
                .bind("event", event)
                .execute();
    }

    public List<String> parked(String owner) {
        return sql.query("SELECT event FROM inbox WHERE owner = :owner ORDER BY id")
                .bind("owner", owner)
                .mapTo(String.class)
                .list();
    }
}
