package pipsandpins.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import pipsandpins.chat.Server;

/** Sheets that wait for Confirm. While a sheet's row exists, the games recorded under its id are hidden. */
public final class Imports {
    private static final int MOST_WAITING = 3;
    private final Handle handle;

    Imports(Handle handle) {
        this.handle = handle;
    }

    /** Keeps a sheet. A server's oldest go, so that nobody can fill the disk with previews. */
    public void add(Server server, String id, String sheet, Instant now) {
        handle
                .select("SELECT id FROM imports WHERE server = ? ORDER BY created_at DESC", server.key())
                .mapTo(String.class)
                .list()
                .stream()
                .skip(MOST_WAITING - 1)
                .forEach(this::discard);
        handle.execute(
                "INSERT INTO imports (id, server, created_at, sheet) VALUES (?, ?, ?, ?)",
                id,
                server.key(),
                now.toEpochMilli(),
                sheet);
    }

    public Optional<String> find(Server server, String id) {
        return handle.select("SELECT sheet FROM imports WHERE id = ? AND server = ?", id, server.key())
                .mapTo(String.class)
                .findOne();
    }

    /** How many imports the server has completed. */
    public int completed(Server server) {
        return handle.select("SELECT imports FROM servers WHERE server = ?", server.key())
                .mapTo(int.class)
                .findOne()
                .orElse(0);
    }

    /** Throws {@link Conflict} unless this import still waits, so that games written for it are hidden. */
    public void requireWaiting(String id) {
        Conflict.unless(handle.select("SELECT COUNT(*) FROM imports WHERE id = ?", id)
                .mapTo(int.class)
                .one());
    }

    /** Shows the import's games at a stroke, or throws {@link Conflict} if another import was completed meanwhile. */
    public void complete(Server server, String id, int completedBefore) {
        Conflict.unless(handle.execute(
                "UPDATE servers SET imports = imports + 1 WHERE server = ? AND imports = ?",
                server.key(),
                completedBefore));
        Conflict.unless(handle.execute("DELETE FROM imports WHERE id = ?", id));
    }

    /** Removes what an interrupted Confirm left behind. */
    public void clearHidden(String id) {
        handle.execute("DELETE FROM bowling_games WHERE entry IN (SELECT id FROM imports WHERE id = ?)", id);
    }

    public void discard(String id) {
        clearHidden(id);
        handle.execute("DELETE FROM imports WHERE id = ?", id);
    }

    public List<String> olderThan(Instant time) {
        return handle.select("SELECT id FROM imports WHERE created_at < ?", time.toEpochMilli())
                .mapTo(String.class)
                .list();
    }
}
