package pipsandpins.store;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Runs one transaction at a time on the writer's own connection, and knows for sure how each ended. */
final class Transactions implements AutoCloseable {
    /** The transaction never began, so none of its work is to blame. */
    static final class NotBegun extends RuntimeException {
        NotBegun(Throwable cause) {
            super(null, cause, false, false);
        }
    }

    private static final Duration SILENCE = Duration.ofSeconds(5);
    private static final Duration LONGEST_DOUBT = Duration.ofSeconds(20);
    private static final long ASK_EVERY_MILLIS = 200;

    private final Connections connection;
    private final boolean sqlite;

    Transactions(Location location) {
        connection = new Connections(location, "writer", 1, SILENCE);
        sqlite = location instanceof Location.Sqlite;
    }

    /** Gives the store that the work used, once it is committed. */
    Store run(Consumer<Store> work) {
        Handle handle = null;
        try {
            long id;
            try {
                handle = connection.open();
                id = begin(handle);
            } catch (JdbiException e) {
                throw new NotBegun(e);
            }
            Store store = new Store(handle);
            work.accept(store);
            try {
                handle.execute("COMMIT");
            } catch (JdbiException e) {
                release(handle, true);
                handle = null;
                if (sqlite || !committed(id, e)) {
                    throw e;
                }
            }
            release(handle, false);
            return store;
        } catch (RuntimeException | Error e) {
            release(handle, true);
            throw e;
        }
    }

    /** Empties SQLite's log unless a reader still needs it, and tells whether it did. It never waits. */
    boolean emptyLog() {
        try (Handle handle = connection.open()) {
            Sql sql = new Sql(handle);
            sql.of("PRAGMA busy_timeout = 0").integer();
            try {
                return sql.of("PRAGMA wal_checkpoint(TRUNCATE)").integer() == 0;
            } finally {
                sql.of("PRAGMA busy_timeout = " + SqliteFile.BUSY_MILLIS).integer();
            }
        } catch (JdbiException e) {
            return false;
        }
    }

    /** Plain SQL: in JDBC's way, SQLite's driver begins the next transaction as it commits, and can fail there. */
    private long begin(Handle handle) {
        handle.execute(sqlite ? "BEGIN IMMEDIATE" : "BEGIN");
        return sqlite
                ? 0
                : new Sql(handle)
                        .of("SELECT txid_current()")
                        .first(row -> row.number(1))
                        .orElseThrow();
    }

    /** PostgreSQL may have committed although its answer was lost. Only a new connection can tell. */
    private boolean committed(long id, JdbiException lost) {
        long end = System.nanoTime() + LONGEST_DOUBT.toNanos();
        while (System.nanoTime() < end) {
            try (Handle handle = connection.open()) {
                String status = new Sql(handle)
                        .of("SELECT txid_status(:id)")
                        .bind("id", id)
                        .texts()
                        .get(0);
                if (!"in progress".equals(status)) {
                    return "committed".equals(status);
                }
            } catch (JdbiException stillAway) {
                lost.addSuppressed(stillAway);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(ASK_EVERY_MILLIS));
        }
        throw new StorageException("Cannot tell whether a write was committed", lost, true);
    }

    /** Whatever goes wrong here, the transaction's fate is settled. */
    private static void release(@Nullable Handle handle, boolean rollBack) {
        try (handle) {
            if (handle != null && rollBack) {
                handle.execute("ROLLBACK");
            }
        } catch (JdbiException alreadyEnded) {
            LoggerFactory.getLogger(Transactions.class).trace("The connection was gone");
        }
    }

    @Override
    public void close() {
        connection.close();
    }
}
