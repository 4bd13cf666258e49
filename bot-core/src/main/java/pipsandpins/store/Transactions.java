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

    private final Connections pool;
    private final boolean sqlite;

    Transactions(Location location) {
        pool = new Connections(location, "writer", 1, SILENCE, false);
        sqlite = location instanceof Location.Sqlite;
    }

    /** Gives the store that the work used, once it is committed. */
    Store run(Consumer<Store> work) {
        Handle handle = null;
        try {
            long id;
            try {
                handle = pool.open();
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
        try (Handle handle = pool.open()) {
            handle.createQuery("PRAGMA busy_timeout = 0").mapTo(int.class).one();
            try {
                return handle.createQuery("PRAGMA wal_checkpoint(TRUNCATE)")
                                .mapTo(int.class)
                                .one()
                        == 0;
            } finally {
                handle.createQuery("PRAGMA busy_timeout = " + SqliteFile.BUSY_MILLIS)
                        .mapTo(int.class)
                        .one();
            }
        } catch (JdbiException e) {
            return false;
        }
    }

    /**
     * Uses SQL's BEGIN and COMMIT, since with JDBC's commit() SQLite's driver also begins the next transaction, which
     * can fail after a successful commit. Returns PostgreSQL's transaction id, or 0.
     */
    private long begin(Handle handle) {
        handle.execute(sqlite ? "BEGIN IMMEDIATE" : "BEGIN");
        return sqlite
                ? 0
                : handle.createQuery("SELECT txid_current()").mapTo(long.class).one();
    }

    /** PostgreSQL may have committed although its answer was lost. Only a new connection can tell. */
    private boolean committed(long id, JdbiException lost) {
        long end = System.nanoTime() + LONGEST_DOUBT.toNanos();
        while (System.nanoTime() < end) {
            try (Handle handle = pool.open()) {
                String status = handle.createQuery("SELECT txid_status(:id)")
                        .bind("id", id)
                        .mapTo(String.class)
                        .one();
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

    /** Returns the connection to the pool. A failure here cannot change whether the transaction committed. */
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
        pool.close();
    }
}
