package pipsandpins.store;

import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** Brings a database up to this release's format, or refuses it. */
final class Schema {
    /** The number of the newest migration. Knowing it spares an ordinary start the cost of loading Flyway. */
    static final int VERSION = 20;

    static final String MIGRATIONS = "classpath:pipsandpins/store/migrations";

    private Schema() {}

    /** Throws what {@link #prepare} would, and otherwise gives the format, or 0 if there is none yet. It creates nothing. */
    static int check(Location location) {
        if (location instanceof Location.Sqlite sqlite) {
            SqliteFile.requireWritable(sqlite.file());
            if (Files.notExists(sqlite.file())) {
                return 0;
            }
        }
        return inspect(location, VERSION);
    }

    /** Gives the format that it found, or 0 if the database is new. */
    static int prepare(Location location) {
        return prepare(location, VERSION, MIGRATIONS);
    }

    static int prepare(Location location, int wanted, String... migrations) {
        if (location instanceof Location.Sqlite sqlite) {
            SqliteFile.create(sqlite.file());
        }
        int found = inspect(location, wanted);
        if (location instanceof Location.Sqlite sqlite) {
            SqliteFile.keepPrivate(sqlite.file());
            SqliteFile.keepTemporaryFilesBeside(sqlite);
            if (found > 0 && found < wanted) {
                SqliteFile.copy(sqlite, sqlite.withEnding(".v" + found + ".bak"));
            }
        }
        if (found < wanted) {
            migrate(location, migrations);
        }
        if (location instanceof Location.Sqlite sqlite) {
            Rebuilding.runIfDue(sqlite);
        }
        return found;
    }

    /** The format of a database that this release can use, or 0 if it is empty. Changes nothing. */
    static int inspect(Location location, int newest) {
        if (location instanceof Location.Sqlite sqlite) {
            SqliteFile.requireSound(sqlite);
        }
        try (Connection connection = location instanceof Location.Sqlite sqlite
                ? SqliteFile.inspect(sqlite)
                : DriverManager.getConnection(location.url(), impatient())) {
            Optional<PostgresRights> rights = location instanceof Location.Postgres
                    ? Optional.of(PostgresRights.of(connection))
                    : Optional.empty();
            rights.ifPresent(held -> held.requireToPlay(location));
            int found = version(connection, location);
            if (found < newest) {
                rights.ifPresent(held -> held.requireToMigrate(location));
            }
            if (found > newest) {
                throw new StorageException(location + " was written by a newer release (format " + found
                        + "; this one reads up to " + newest
                        + ") and was left untouched. Upgrade Pips & Pins, or restore an older backup.");
            }
            return found;
        } catch (SQLException e) {
            throw new StorageException("Cannot open " + location, e);
        }
    }

    /** A server that says nothing must not keep a start waiting for ever. */
    private static Properties impatient() {
        Properties settings = new Properties();
        settings.setProperty("loginTimeout", "15");
        settings.setProperty("socketTimeout", "15");
        return settings;
    }

    private static int version(Connection connection, Location location) throws SQLException {
        Set<String> tables = new HashSet<>();
        try (ResultSet rows =
                connection.getMetaData().getTables(null, connection.getSchema(), "%", new String[] {"TABLE"})) {
            while (rows.next()) {
                tables.add(rows.getString("TABLE_NAME"));
            }
        }
        if (tables.isEmpty()) {
            return 0;
        }
        if (!tables.contains("flyway_schema_history")) {
            throw new StorageException(
                    location + " holds another program's tables and was left untouched. Choose an empty database.");
        }
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(
                        "SELECT MAX(CAST(version AS INTEGER)) FROM flyway_schema_history WHERE success")) {
            return row.next() ? row.getInt(1) : 0;
        }
    }

    private static void migrate(Location location, String... migrations) {
        try {
            flyway(location, migrations).load().migrate();
        } catch (FlywayException e) {
            throw new StorageException("Could not bring " + location + " up to date", e);
        }
    }

    static FluentConfiguration flyway(Location location, String... migrations) {
        Map<String, String> dialect = location instanceof Location.Sqlite
                ? Map.of("serial", "INTEGER PRIMARY KEY AUTOINCREMENT", "clustered", "WITHOUT ROWID")
                : Map.of("serial", "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY", "clustered", "");
        return Flyway.configure()
                .dataSource(location.url(), null, null)
                .locations(migrations)
                .placeholders(dialect)
                .loggers("slf4j");
    }
}
