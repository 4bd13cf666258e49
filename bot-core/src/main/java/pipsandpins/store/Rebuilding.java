package pipsandpins.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;

/**
 * Writes a SQLite file afresh at the first start after an erasure or an upgrade, so that it holds its rows and nothing else.
 *
 * <p>{@code secure_delete} zeroes a row where it stands, but not a copy that SQLite left behind when it rearranged a
 * page, and migrations run without it. The file's {@code user_version} is the format in which it was last rebuilt, or
 * 0 if something has been erased since.
 */
final class Rebuilding {

    private Rebuilding() {}

    /** Call it in the transaction that erases. */
    static void makeDue(Sql sql) {
        sql.update("PRAGMA user_version = 0").execute();
    }

    /** A file that cannot be rebuilt still works, so a failure is logged and the next start tries again. */
    static void runIfDue(Location.Sqlite location) {
        SQLiteConfig config = new SQLiteConfig(SqliteFile.connectionSettings());
        // The rebuilt copy is as large as the database, which may not fit in memory.
        config.setTempStore(SQLiteConfig.TempStore.FILE);
        try (Connection connection = config.createConnection(location.url());
                Statement statement = connection.createStatement()) {
            if (!clean(statement)) {
                statement.executeUpdate("VACUUM");
                statement.executeUpdate("PRAGMA user_version = " + Schema.VERSION);
            }
        } catch (SQLException e) {
            LoggerFactory.getLogger(Database.class)
                    .warn(
                            "Could not rebuild {}, which may still hold traces of erased names. The next start tries again, and needs free disk space of twice its size. SQLite says: {}",
                            location,
                            e.getMessage());
        }
    }

    private static boolean clean(Statement statement) throws SQLException {
        try (ResultSet row = statement.executeQuery("PRAGMA user_version")) {
            return row.next() && row.getInt(1) == Schema.VERSION;
        }
    }
}
