package pipsandpins.sheet.bot;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;
import pipsandpins.store.Conflict;
import pipsandpins.store.RowBatches;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;

/** Sheets that wait for Confirm. While a sheet's row exists, the games recorded under its id are hidden. */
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

    /** Throws {@link Conflict} unless this import still waits, so that games written for it are hidden. */
    void requireWaiting(String id) {
        if (!waits(id)) {
            throw new Conflict();
        }
    }

    /**
     * Throws {@link Conflict} unless the import has exactly this many hidden results. Pruning may have removed some.
     */
    void requireHidden(String id, int count) {
        if (sql.query("SELECT COUNT(*) FROM bowling_games WHERE entry = :id")
                        .bind("id", id)
                        .mapTo(int.class)
                        .one()
                != count) {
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

    /**
     * Makes all the import's games visible, or throws {@link Conflict} if another import was completed meanwhile.
     *
     * @param bowlers those whose totals need a recount
     */
    void complete(Server server, String id, int completedBefore, Collection<String> bowlers) {
        Conflict.unless(sql.update(
                        server, "UPDATE servers SET imports = imports + 1 WHERE server = :server AND imports = :before")
                .bind("before", completedBefore)
                .execute());
        Conflict.unless(delete(id));
        bowlers.forEach(new BowlingBook(sql).runningTotals(server)::outdate);
    }

    /** Removes what an interrupted Confirm left behind. */
    void clearHidden(String id) {
        sql.update("DELETE FROM bowling_games WHERE entry IN (SELECT id FROM imports WHERE id = :id)")
                .bind("id", id)
                .execute();
    }

    /** Like {@link #clearHidden}, for one batch. Returns how many games it removed; at 0, {@link #discard} is quick. */
    int clearSomeHidden(String id) {
        return sql.update(RowBatches.deleting("bowling_games", "entry IN (SELECT id FROM imports WHERE id = :id)"))
                .bind("id", id)
                .execute();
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

    void discard(String id) {
        clearHidden(id);
        delete(id);
    }

    List<String> olderThan(Instant time) {
        return sql.query("SELECT id FROM imports WHERE created_at < :time")
                .bind("time", time)
                .mapTo(String.class)
                .list();
    }

    private int delete(String id) {
        return sql.update("DELETE FROM imports WHERE id = :id").bind("id", id).execute();
    }
}
