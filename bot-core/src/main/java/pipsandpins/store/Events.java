package pipsandpins.store;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** The ids of events already dealt with, and the events that a front end has parked until they are. */
public final class Events {
    private static final String PROBE = "probe";
    private final Handle handle;

    Events(Handle handle) {
        this.handle = handle;
    }

    /** Notes an event, and tells whether this is the first time. */
    public boolean record(String id, Instant now) {
        return handle.execute(
                        "INSERT INTO events (id, seen_at) VALUES (?, ?) ON CONFLICT DO NOTHING", id, now.toEpochMilli())
                > 0;
    }

    boolean seen(String id) {
        return handle.select("SELECT COUNT(*) FROM events WHERE id = ?", id)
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
        return handle.select("SELECT id FROM events WHERE seen_at < ? LIMIT ?", time.toEpochMilli(), most)
                .mapTo(String.class)
                .list();
    }

    public void forget(String id) {
        handle.execute("DELETE FROM events WHERE id = ?", id);
    }

    public void park(String owner, String event) {
        handle.execute("INSERT INTO inbox (owner, event) VALUES (?, ?)", owner, event);
    }

    public void unpark(String owner, String event) {
        handle.execute("DELETE FROM inbox WHERE owner = ? AND event = ?", owner, event);
    }

    public List<String> parked(String owner) {
        return handle.select("SELECT event FROM inbox WHERE owner = ? ORDER BY id", owner)
                .mapTo(String.class)
                .list();
    }
}
