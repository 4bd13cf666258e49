package pipsandpins.store;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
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
        pool = new Connections(location, "writer", 1, SILENCE);
        sqlite = location instanceof Location.Sqlite;
    }

    /** Gives the store that the work used, once it is committed. */
    Store run(Consumer<Store> work) {
        Lease lease = null;
        try {
            long id;
            try {
                lease = pool.open();
                id = begin(lease);
            } catch (SqlFailure e) {
                throw new NotBegun(e);
            }
            Store store = new Store(lease);
            work.accept(store);
            try {
                lease.execute("COMMIT");
            } catch (SqlFailure e) {
                release(lease, true);
                lease = null;
                if (sqlite || !committed(id, e)) {
                    throw e;
                }
            }
            release(lease, false);
            return store;
        } catch (RuntimeException | Error e) {
            release(lease, true);
            throw e;
        }
    }

    /** Empties SQLite's log unless a reader still needs it, and tells whether it did. It never waits. */
    boolean emptyLog() {
        try (Lease lease = pool.open()) {
            Sql sql = new Sql(lease);
            sql.of("PRAGMA busy_timeout = 0").integer();
            try {
                return sql.of("PRAGMA wal_checkpoint(TRUNCATE)").integer() == 0;
            } finally {
                sql.of("PRAGMA busy_timeout = " + SqliteFile.BUSY_MILLIS).integer();
            }
        } catch (SqlFailure e) {
            return false;
        }
    }

    /**
     * Uses SQL's BEGIN and COMMIT, since with JDBC's commit() SQLite's driver also begins the next transaction, which
     * can fail after a successful commit. Returns PostgreSQL's transaction id, or 0.
     */
    private long begin(Lease lease) {
        lease.execute(sqlite ? "BEGIN IMMEDIATE" : "BEGIN");
        return sqlite
                ? 0
                : new Sql(lease)
                        .of("SELECT txid_current() AS id")
                        .first(row -> row.number("id"))
                        .orElseThrow();
    }

    /** PostgreSQL may have committed although its answer was lost. Only a new connection can tell. */
    private boolean committed(long id, SqlFailure lost) {
        long end = System.nanoTime() + LONGEST_DOUBT.toNanos();
        while (System.nanoTime() < end) {
            try (Lease lease = pool.open()) {
                String status = new Sql(lease)
                        .of("SELECT txid_status(:id)")
                        .bind("id", id)
                        .texts()
                        .get(0);
                if (!"in progress".equals(status)) {
                    return "committed".equals(status);
                }
            } catch (SqlFailure stillAway) {
                lost.addSuppressed(stillAway);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(ASK_EVERY_MILLIS));
        }
        throw new StorageException("Cannot tell whether a write was committed", lost, true);
    }

    /** Returns the connection to the pool. A failure here cannot change whether the transaction committed. */
    private static void release(@Nullable Lease lease, boolean rollBack) {
        try (lease) {
            if (lease != null && rollBack) {
                lease.execute("ROLLBACK");
            }
        } catch (SqlFailure alreadyEnded) {
            LoggerFactory.getLogger(Transactions.class).trace("The connection was gone");
        }
    }

    @Override
    public void close() {
        pool.close();
    }
}
