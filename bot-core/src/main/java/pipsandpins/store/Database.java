package pipsandpins.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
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

    private Database(Location location) {
        this.location = location;
        Transactions transactions = new Transactions(location);
        writer = new GroupCommit(transactions, callers::committed);
        scrubber = location instanceof Location.Sqlite
                ? Optional.of(new Scrubber(writer, transactions))
                : Optional.empty();
        // Before any reader opens, and in case an earlier process was killed between an erasure and its scrub.
        scrub();
        readers = new Connections(location, "readers", READERS, SILENT_READER);
        health = new HealthCheck(this, writer);
    }

    /** Opens the database, creating or migrating it if need be. */
    public static Database open(Location location) {
        Schema.prepare(location);
        return new Database(location);
    }

    /** Throws what {@link #open} would throw, without migrating anything. */
    public static void check(Location location) {
        Schema.require(location, Schema.VERSION);
    }

    /** The copies that upgrades have left beside a SQLite file. No erasure reaches them. */
    public static List<Path> upgradeCopies(Location location) {
        return location instanceof Location.Sqlite sqlite
                ? IntStream.range(1, Schema.VERSION)
                        .mapToObj(format -> Schema.copyOfFormat(sqlite, format))
                        .filter(Files::exists)
                        .toList()
                : List.of();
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
    }
}
