package pipsandpins.sheet.bot;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;
import pipsandpins.store.Conflict;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** Sheets that wait for Confirm. */
public final class Imports {
    public static final Function<Store, Imports> PART = Sql.part(Imports::new);

    private static final int MOST_WAITING = 3;

    private final Sql sql;

    Imports(Sql sql) {
        this.sql = sql;
    }

    /** Keeps a sheet. A server's oldest go, so that nobody can fill the disk with previews. */
    public void add(Server server, String id, String sheet, Instant now) {
        waiting(server).stream().skip(MOST_WAITING - 1).forEach(this::discard);
        sql.update(server, "INSERT INTO imports (id, server, created_at, sheet) VALUES (:id, :server, :now, :sheet)")
                .bind("id", id)
                .bind("now", now)
                .bind("sheet", sheet)
                .execute();
    }

    Optional<String> find(Server server, String id) {
        return sql.query(server, "SELECT sheet FROM imports WHERE id = :id AND server = :server")
                .bind("id", id)
                .mapTo(String.class)
                .findFirst();
    }

    /** How many imports the server has completed. */
    int completed(Server server) {
        return sql.query(server, "SELECT imports FROM servers WHERE server = :server")
                .mapTo(int.class)
                .findFirst()
                .orElse(0);
    }

    /** Throws {@link Conflict} unless this import still waits. */
    void requireWaiting(String id) {
        if (!waits(id)) {
            throw new Conflict();
        }
    }

    boolean waits(String id) {
        return sql.query("SELECT COUNT(*) FROM imports WHERE id = :id")
                        .bind("id", id)
                        .mapTo(int.class)
                        .one()
                > 0;
    }

    /** Ends the wait, or throws {@link Conflict} if another import was completed meanwhile. */
    void complete(Server server, String id, int completedBefore) {
        Conflict.unless(sql.update(
                        server, "UPDATE servers SET imports = imports + 1 WHERE server = :server AND imports = :before")
                .bind("before", completedBefore)
                .execute());
        Conflict.unless(discard(id));
    }

    /** The ids of a server's sheets, the newest first. */
    List<String> waiting(Server server) {
        return sql.query(server, "SELECT id FROM imports WHERE server = :server ORDER BY created_at DESC")
                .mapTo(String.class)
                .list();
    }

    List<Server> serversWaiting(Platform platform) {
        return sql.query("SELECT DISTINCT server FROM imports WHERE server LIKE :platform")
                .bind("platform", platform.key() + ":%")
                .mapTo(Server.class)
                .list();
    }

    List<String> olderThan(Instant time) {
        return sql.query("SELECT id FROM imports WHERE created_at < :time")
                .bind("time", time)
                .mapTo(String.class)
                .list();
    }

    int discard(String id) {
        return sql.update("DELETE FROM imports WHERE id = :id").bind("id", id).execute();
    }
}
