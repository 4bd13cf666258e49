package pipsandpins.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** Brings a database up to this release's format, or refuses it. */
final class Schema {
    /** The number of the newest migration. Knowing it spares an ordinary start the cost of loading Flyway. */
    static final int VERSION = 11;
    /** Those with a {@code server} column, whose rows go with the server. A test holds these lists against the database. */
    static final List<String> SERVER_TABLES = List.of(
            "servers",
            "settings",
            "players",
            "links",
            "games",
            "settled",
            "proofs",
            "dice_results",
            "bowling_games",
            "imports",
            "daily_dice",
            "daily_rounds",
            "recaps",
            "totals",
            "rivals",
            "jobs",
            "dice_figures",
            "kept_out",
            "private_boards",
            "grades",
            "puzzles");

    static final List<String> TABLES =
            Stream.concat(SERVER_TABLES.stream(), Stream.of("events", "inbox")).toList();

    /** Those with a {@code player} column, whose rows go with the player. */
    static final List<String> PLAYER_TABLES = List.of(
            "players",
            "links",
            "dice_results",
            "bowling_games",
            "daily_rounds",
            "totals",
            "rivals",
            "dice_figures",
            "kept_out",
            "private_boards",
            "grades",
            "puzzles");

    /** Those that grow without limit. Each has a serial {@code id}, a server and a player. */
    static final List<String> RESULT_TABLES = List.of("dice_results", "bowling_games", "daily_rounds", "dice_figures");

    /** The columns that tell a server's rows apart, for each table whose rows move with the server. */
    static final Map<String, List<String>> KEYS = Map.ofEntries(
            Map.entry("servers", List.of()),
            Map.entry("settings", List.of("name")),
            Map.entry("players", List.of("player")),
            Map.entry("links", List.of("guest")),
            Map.entry("games", List.of("kind", "id")),
            Map.entry("settled", List.of("kind", "id")),
            Map.entry("proofs", List.of("channel")),
            Map.entry("dice_results", List.of("id")),
            Map.entry("bowling_games", List.of("id")),
            Map.entry("dice_figures", List.of("id")),
            Map.entry("kept_out", List.of("player")),
            Map.entry("private_boards", List.of("player", "id")),
            Map.entry("grades", List.of("player", "graded_at")),
            Map.entry("puzzles", List.of("player", "id")),
            Map.entry("imports", List.of("id")),
            Map.entry("daily_dice", List.of("day")),
            Map.entry("daily_rounds", List.of("player", "day")),
            Map.entry("totals", List.of("kind", "player")),
            Map.entry("rivals", List.of("player", "rival")),
            Map.entry("recaps", List.of()));

    private Schema() {}

    /** Makes sure that there is a database which this release can use, and gives its format. */
    static int require(Location location, int newest) {
        if (location instanceof Location.Sqlite sqlite) {
            SqliteFile.create(sqlite.file());
        }
        return inspect(location, newest);
    }

    static void prepare(Location location) {
        prepare(location, VERSION, "classpath:pipsandpins/store/migrations");
    }

    static void prepare(Location location, int wanted, String... migrations) {
        int found = require(location, wanted);
        if (location instanceof Location.Sqlite sqlite) {
            SqliteFile.keepPrivate(sqlite.file());
            if (found > 0 && found < wanted) {
                SqliteFile.copy(sqlite, copyOfFormat(sqlite, found));
            }
        }
        if (found < wanted) {
            migrate(location, migrations);
        }
        if (location instanceof Location.Sqlite sqlite) {
            Rebuilding.runIfDue(sqlite);
        }
    }

    /** Where the file is copied before it is migrated from this format. */
    static Path copyOfFormat(Location.Sqlite sqlite, int format) {
        return Path.of(sqlite.file() + ".v" + format + ".bak");
    }

    /** The format of a database that this release can use, or 0 if it is empty. Changes nothing. */
    static int inspect(Location location, int newest) {
        if (location instanceof Location.Sqlite sqlite) {
            SqliteFile.requireSound(sqlite);
        }
        try (Connection connection = location instanceof Location.Sqlite sqlite
                ? SqliteFile.inspect(sqlite)
                : DriverManager.getConnection(location.url(), impatient())) {
            int found = version(connection, location);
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
        Map<String, String> dialect = location instanceof Location.Sqlite
                ? Map.of("serial", "INTEGER PRIMARY KEY AUTOINCREMENT", "clustered", "WITHOUT ROWID")
                : Map.of("serial", "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY", "clustered", "");
        try {
            Flyway.configure()
                    .dataSource(location.url(), null, null)
                    .locations(migrations)
                    .placeholders(dialect)
                    .loggers("slf4j")
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            throw new StorageException("Could not bring " + location + " up to date", e);
        }
    }
}
