package pipsandpins.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Copies a whole SQLite database: to a backup file, or into PostgreSQL. */
public final class Transfer {
    private static final int ROWS_A_BATCH = 1000;
    private static final List<String> SERIAL_TABLES =
            Stream.concat(Schema.RESULT_TABLES.stream(), Stream.of("inbox")).toList();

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
        try (Handle from = Jdbi.open(source.url());
                Handle to = Jdbi.open(target.url())) {
            return from.inTransaction(snapshot -> to.inTransaction(copy -> {
                long rows = Schema.TABLES.stream()
                        .mapToLong(table -> copyTable(snapshot, copy, table, target))
                        .sum();
                SERIAL_TABLES.forEach(table -> copy.execute(
                        "SELECT setval(pg_get_serial_sequence('%1$s', 'id'), MAX(id)) FROM %1$s".formatted(table)));
                return rows;
            }));
        } catch (JdbiException e) {
            throw new StorageException("Nothing was copied", e);
        }
    }

    private static long copyTable(Handle from, Handle to, String table, Location target) {
        if (to.select("SELECT COUNT(*) FROM " + table).mapTo(long.class).one() > 0) {
            throw new StorageException(
                    target + " already holds data, so nothing was copied. Choose an empty database.");
        }
        List<String> columns = from.select("SELECT name FROM pragma_table_info(?)", table)
                .mapTo(String.class)
                .list();
        String insert = "INSERT INTO %s (%s) VALUES (%s)"
                .formatted(
                        table, String.join(", ", columns), String.join(", ", Collections.nCopies(columns.size(), "?")));
        return from.select("SELECT * FROM " + table).scanResultSet((results, context) -> {
            long rows = 0;
            try (ResultSet row = results.get();
                    PreparedStatement batch = to.getConnection().prepareStatement(insert)) {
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
        });
    }

    private static void requireExisting(Location.Sqlite source) {
        if (!Files.isRegularFile(source.file())) {
            throw new StorageException(
                    "There is no database at " + source + ". Run this where the bot runs, with the same settings.");
        }
    }
}
