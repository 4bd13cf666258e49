package pipsandpins.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Copies a whole SQLite database: to a backup file, or into PostgreSQL. */
public final class Transfer {
    private static final int ROWS_A_BATCH = 1000;

    private Transfer() {}

    /** Takes a consistent copy, whether or not the bot is running. Never overwrites. */
    public static void backUp(Location.Sqlite source, Path target) {
        requireExisting(source);
        if (Files.exists(target)) {
            throw new StorageException(target + " exists already. Choose a new name, or delete it first.");
        }
        Schema.inspect(source, Integer.MAX_VALUE);
        SqliteFile.copy(source, target.toAbsolutePath());
    }

    /** Copies every row in one transaction into a database that has none, and returns how many there were. */
    public static long copy(Location.Sqlite source, Location.Postgres target) {
        requireExisting(source);
        Schema.prepare(source);
        Schema.prepare(target);
        try (Connection from = DriverManager.getConnection(source.url());
                Connection to = DriverManager.getConnection(target.url());
                Statement reading = from.createStatement();
                Statement writing = to.createStatement()) {
            // One snapshot of the source, and all or nothing in the target.
            from.setAutoCommit(false);
            to.setAutoCommit(false);
            long rows = 0;
            for (String table : names(
                    reading,
                    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'flyway%' ORDER BY rowid")) {
                try (ResultSet there = writing.executeQuery("SELECT 1 FROM " + table + " LIMIT 1");
                        ResultSet all = reading.executeQuery("SELECT * FROM " + table)) {
                    if (there.next()) {
                        throw new StorageException(
                                target + " already holds data, so nothing was copied. Choose an empty database.");
                    }
                    rows += insert(all, to, table);
                }
            }
            for (String table : names(reading, "SELECT name FROM sqlite_sequence")) {
                writing.execute(
                        "SELECT setval(pg_get_serial_sequence('%1$s', 'id'), MAX(id)) FROM %1$s".formatted(table));
            }
            to.commit();
            return rows;
        } catch (SQLException e) {
            throw new StorageException("Nothing was copied", e);
        }
    }

    private static long insert(ResultSet row, Connection to, String table) throws SQLException {
        List<String> columns = new ArrayList<>();
        for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
            columns.add(row.getMetaData().getColumnName(i));
        }
        long rows = 0;
        try (PreparedStatement batch = to.prepareStatement("INSERT INTO %s (%s) VALUES (%s)"
                .formatted(
                        table,
                        String.join(", ", columns),
                        String.join(", ", Collections.nCopies(columns.size(), "?"))))) {
            while (row.next()) {
                for (int i = 1; i <= columns.size(); i++) {
                    batch.setObject(i, row.getObject(i));
                }
                batch.addBatch();
                if (++rows % ROWS_A_BATCH == 0) {
                    batch.executeBatch();
                }
            }
            batch.executeBatch();
        }
        return rows;
    }

    private static void requireExisting(Location.Sqlite source) {
        if (!Files.isRegularFile(source.file())) {
            throw new StorageException(
                    "There is no database at " + source + ". Run this where the bot runs, with the same settings.");
        }
    }

    private static List<String> names(Statement reading, String query) throws SQLException {
        List<String> names = new ArrayList<>();
        try (ResultSet row = reading.executeQuery(query)) {
            while (row.next()) {
                names.add(row.getString(1));
            }
        }
        return names;
    }
}
