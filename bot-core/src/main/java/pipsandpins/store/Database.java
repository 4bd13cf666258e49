package pipsandpins.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Server;

/** Reads side by side, and writes through one writer. */
public final class Database implements Reads, AutoCloseable {
    private static final int CONNECTIONS = 8;
    private static final Duration PATIENCE = Duration.ofMillis(2500);

    private final Location location;
    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final GroupCommit writer;
    private final RecentVisits visits = new RecentVisits();

    private Database(Location location) {
        this.location = location;
        HikariConfig config = new HikariConfig();
        config.setPoolName("database");
        config.setJdbcUrl(location.url());
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(PATIENCE.toMillis());
        config.setValidationTimeout(PATIENCE.toMillis() / 2);
        config.setInitializationFailTimeout(-1);
        boolean sqlite = location instanceof Location.Sqlite;
        if (sqlite) {
            config.setDataSourceProperties(SqliteFile.connectionSettings());
        }
        config.setConnectionInitSql(sqlite ? "PRAGMA journal_mode = WAL" : "SET lock_timeout = " + PATIENCE.toMillis());
        pool = new HikariDataSource(config);
        jdbi = Jdbi.create(pool);
        if (sqlite) {
            jdbi.setStatementBuilderFactory(new PreparedOnce());
        }
        writer = new GroupCommit(jdbi, sqlite ? "BEGIN IMMEDIATE" : "BEGIN", visits::committed);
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

    public <T> T read(Function<Store, T> query) {
        T answer;
        Change repairs;
        try (Handle handle = jdbi.open()) {
            Store store = new Store(handle);
            answer = query.apply(store);
            repairs = store.repairs();
        } catch (JdbiException e) {
            throw new StorageException("Could not read " + location, e);
        }
        if (!repairs.none()) {
            write(repairs::applyTo);
        }
        return answer;
    }

    @Override
    public <P, T> T read(Function<Store, P> part, Function<P, T> query) {
        return read(part.andThen(query));
    }

    /** What every request needs to know before it starts. */
    public Servers.Visit visit(Server server, String player) {
        return visits.get(server, player, () -> read(store -> store.servers().visit(server, player)));
    }

    /** Returns once the work is on disk. If it throws, none of it is. The work may be run more than once. */
    public void write(Consumer<Store> work) {
        writer.run(work);
    }

    /** How many writes are waiting. */
    public int queued() {
        return writer.queued();
    }

    /** Whether the database answers and took the latest write. */
    public boolean healthy() {
        try {
            read(store -> store.events().seen(""));
            if (writer.failing()) {
                write(store -> store.events().probe());
            }
            return true;
        } catch (StorageException e) {
            return false;
        }
    }

    /** Empties SQLite's log, which still holds what was just erased. A long read may put that off. */
    public void scrub() {
        if (location instanceof Location.Sqlite) {
            try {
                read(store -> store.handle().execute("PRAGMA wal_checkpoint(TRUNCATE)"));
            } catch (StorageException e) {
                LoggerFactory.getLogger(Database.class).warn(e.getMessage());
            }
        }
    }

    @Override
    public void close() {
        writer.close();
        pool.close();
    }
}
