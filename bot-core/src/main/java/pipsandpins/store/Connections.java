package pipsandpins.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A pool of connections, none of which can keep its caller waiting for ever. */
final class Connections implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMillis(2500);

    private static final int ROWS_A_FETCH = 1000;

    private final HikariDataSource pool;
    private final Jdbi jdbi;

    /**
     * A PostgreSQL connection that says nothing for {@code silence} is given up.
     *
     * @param streaming whether results come a piece at a time, which PostgreSQL does only inside a transaction
     */
    Connections(Location location, String name, int most, Duration silence, boolean streaming) {
        HikariConfig config = new HikariConfig();
        config.setPoolName(name);
        config.setJdbcUrl(location.url());
        config.setMaximumPoolSize(most);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(PATIENCE.toMillis());
        config.setValidationTimeout(PATIENCE.toMillis() / 2);
        config.setInitializationFailTimeout(-1);
        if (location instanceof Location.Sqlite) {
            config.setDataSourceProperties(SqliteFile.connectionSettings());
            config.setConnectionInitSql("PRAGMA journal_mode = WAL");
        } else {
            config.addDataSourceProperty("socketTimeout", "" + silence.toSeconds());
            config.addDataSourceProperty("loginTimeout", "" + 2 * PATIENCE.toSeconds());
            config.addDataSourceProperty("defaultRowFetchSize", "" + ROWS_A_FETCH);
            config.setAutoCommit(!streaming);
            // Commits the settings below, which the first rollback would otherwise undo.
            config.setIsolateInternalQueries(true);
            // The server must give up too, and first, or an abandoned statement would run on with its locks.
            config.setConnectionInitSql(
                    "SET lock_timeout = %d; SET statement_timeout = %d; SET idle_in_transaction_session_timeout = %d"
                            .formatted(
                                    PATIENCE.toMillis(),
                                    silence.minusMillis(500).toMillis(),
                                    silence.toMillis()));
        }
        pool = new HikariDataSource(config);
        jdbi = Jdbi.create(pool).installPlugin(new ColumnTypes());
        if (location instanceof Location.Sqlite) {
            KeptStatements statements = new KeptStatements();
            jdbi.setStatementBuilderFactory(connection -> statements);
        }
    }

    Handle open() {
        return jdbi.open();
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
