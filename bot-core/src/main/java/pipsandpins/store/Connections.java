package pipsandpins.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A pool of connections, none of which can keep its caller waiting for ever. */
final class Connections implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMillis(2500);

    private final HikariDataSource pool;
    private final boolean sqlite;

    /**
     * Keyed by the driver's connection, since the pool makes a new wrapper for each loan. Only the thread that has
     * borrowed a connection uses its entry.
     */
    private final Map<Connection, PreparedOnce> statements = new ConcurrentHashMap<>();

    /** A PostgreSQL connection that says nothing for {@code silence} is given up. */
    Connections(Location location, String name, int most, Duration silence) {
        HikariConfig config = new HikariConfig();
        config.setPoolName(name);
        config.setJdbcUrl(location.url());
        config.setMaximumPoolSize(most);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(PATIENCE.toMillis());
        config.setValidationTimeout(PATIENCE.toMillis() / 2);
        config.setInitializationFailTimeout(-1);
        sqlite = location instanceof Location.Sqlite;
        if (sqlite) {
            config.setDataSourceProperties(SqliteFile.connectionSettings());
            config.setConnectionInitSql("PRAGMA journal_mode = WAL");
        } else {
            config.addDataSourceProperty("socketTimeout", "" + silence.toSeconds());
            config.addDataSourceProperty("loginTimeout", "" + 2 * PATIENCE.toSeconds());
            // The server must give up too, or an abandoned transaction would keep its locks.
            config.setConnectionInitSql("SET lock_timeout = %d; SET idle_in_transaction_session_timeout = %d"
                    .formatted(PATIENCE.toMillis(), silence.toMillis()));
        }
        pool = new HikariDataSource(config);
    }

    Lease open() {
        try {
            Connection pooled = pool.getConnection();
            return new Lease(pooled, sqlite ? Optional.of(keptFor(pooled.unwrap(Connection.class))) : Optional.empty());
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    private PreparedOnce keptFor(Connection connection) {
        if (!statements.containsKey(connection)) {
            statements.values().removeIf(PreparedOnce::closed);
        }
        return statements.computeIfAbsent(connection, PreparedOnce::new);
    }

    /** Replaces every pooled connection. When one has timed out, the others are probably dead too. */
    void renew() {
        pool.getHikariPoolMXBean().softEvictConnections();
    }

    @Override
    public void close() {
        pool.close();
    }
}
