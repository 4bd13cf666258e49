package pipsandpins.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Server;

/** Reads side by side, and writes through one writer, which has a connection of its own. */
public final class Database implements Reads, AutoCloseable {
    private static final int READERS = 8;

    /** Long enough for the largest server's leaderboard. */
    private static final Duration SILENT_READER = Duration.ofSeconds(15);

    private final Location location;
    private final Connections readers;
    private final GroupCommit writer;
    private final Optional<Scrubber> scrubber;
    private final RecentCallers callers = new RecentCallers();
    private final HealthCheck health;
    private final Optional<Backups> backups;
    private final Closeable lock;
    private final boolean created;

    private Database(Location location, Optional<Backups> backups, Closeable lock) {
        this.location = location;
        this.backups = backups;
        this.lock = lock;
        created = Schema.prepare(location) == 0;
        Transactions transactions = new Transactions(location);
        writer = new GroupCommit(transactions, callers::committed);
        scrubber = location instanceof Location.Sqlite
                ? Optional.of(new Scrubber(writer, transactions))
                : Optional.empty();
        // Before any reader opens, and in case an earlier process was killed between an erasure and its scrub.
        scrub();
        readers = new Connections(location, "readers", READERS, SILENT_READER, true);
        health = new HealthCheck(this, writer);
        backups.filter(kept -> created).ifPresent(this::adoptErasures);
    }

    /** Opens the database, creating or migrating it if need be. */
    public static Database open(Location location) {
        return open(location, Optional.empty());
    }

    /** The same, for a database whose erasures must be recorded beside its backups. */
    public static Database open(Location location, Optional<Backups> backups) {
        backups.ifPresent(Backups::requireNoLoss);
        Closeable lock = location instanceof Location.Sqlite sqlite ? Locks.share(sqlite) : () -> {};
        try {
            return new Database(location, backups, lock);
        } catch (RuntimeException e) {
            IOUtils.closeQuietly(lock);
            throw e;
        }
    }

    /** Throws what {@link #open} would throw, and tells whether the database exists. It creates and changes nothing. */
    public static boolean check(Location location) {
        return Schema.check(location) > 0;
    }

    /** Whether there was none before it was opened. */
    public boolean created() {
        return created;
    }

    public Optional<Backups> backups() {
        return backups;
    }

    /** An earlier database's erasures are none that this one's backups have missed. */
    private void adoptErasures(Backups kept) {
        try {
            Set<String> earlier = kept.erasuresIn(kept.folder()).entries();
            write(store -> Erasures.PART.apply(store).replaceWith(earlier));
        } catch (IOException e) {
            throw new StorageException("Cannot read the record of erasures in " + kept.folder(), e);
        }
    }

    /** An erasure must not fail for its record's sake. The next look at the backups tries again, and reports. */
    void recordErasures() {
        try {
            if (backups.isPresent()) {
                backups.get().record(this);
            }
        } catch (IOException | UncheckedIOException | StorageException e) {
            LoggerFactory.getLogger(Database.class)
                    .warn("An erasure is not yet recorded beside the backups: {}", e.getMessage());
        }
    }

    public <T> T read(Function<Store, T> query) {
        T answer;
        List<Change> repairs;
        try (Handle connection = readers.open()) {
            Store store = new Store(connection);
            answer = query.apply(store);
            repairs = store.sql().repairs();
        } catch (JdbiException e) {
            if (location instanceof Location.Postgres) {
                readers.renew();
            }
            throw new StorageException("Could not read " + location, e);
        } finally {
            scrubber.ifPresent(Scrubber::readEnded);
        }
        repair(repairs);
        return answer;
    }

    /** A batch a write, so that no move waits long behind them. */
    private void repair(List<Change> repairs) {
        try {
            for (int first = 0; first < repairs.size(); first += RowBatches.ROWS) {
                write(Change.all(repairs.subList(first, Math.min(repairs.size(), first + RowBatches.ROWS)))::applyTo);
            }
        } catch (StorageException e) {
            // The answer is right without it, and the next read tries again.
            LoggerFactory.getLogger(Database.class).debug("A repair was not saved: {}", e.getMessage());
        }
    }

    @Override
    public <P, T> T read(Function<Store, P> part, Function<P, T> query) {
        return read(part.andThen(query));
    }

    /** What every request needs to know before it starts. */
    public Servers.Visit visit(Server server, String player) {
        return callers.get(server, player, () -> read(store -> store.servers().visit(server, player)));
    }

    /** Returns once the work is on disk. If it throws, none of it is. The work may be run more than once. */
    public void write(Consumer<Store> work) {
        writer.run(work);
    }

    Location location() {
        return location;
    }

    /** How many writes are waiting. */
    public int queued() {
        return writer.queued();
    }

    /** Whether the database answers in time, and took the latest write. */
    public boolean healthy() {
        return health.passes();
    }

    /**
     * Empties SQLite's write-ahead log, which still holds erased data. If a reader blocks that, it is retried later.
     */
    public void scrub() {
        scrubber.ifPresent(log -> log.scrub()
                .completeOnTimeout(null, Connections.PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .join());
    }

    /** Scrubs again if an erasure was recent. Call it after deleting a parked event, which may hold the erased name. */
    public void scrubIfErasedLately() {
        scrubber.ifPresent(Scrubber::scrubIfErasedLately);
    }

    @Override
    public void close() {
        writer.close();
        readers.close();
        IOUtils.closeQuietly(lock);
    }
}
