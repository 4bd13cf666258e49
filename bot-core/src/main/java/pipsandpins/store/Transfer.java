package pipsandpins.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Copies a whole SQLite database: to a backup file, or into PostgreSQL. */
public final class Transfer {
    private static final int ROWS_A_BATCH = 1000;

    /** In the order in which they were made, so that a row comes after the one that it refers to. */
    private static final String TABLES =
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'flyway_schema_history' ORDER BY rowid";

    private Transfer() {}

    /** Takes a consistent copy, whether or not the bot is running. Never overwrites. */
    public static void backUp(Location.Sqlite source, Path target) {
        requireExisting(source);
        if (Files.exists(target)) {
            throw new StorageException(target + " exists already. Choose a new name for the backup.");
        }

        SqliteFile.copy(source, target.toAbsolutePath());
    }

    /** Copies every row in one transaction into a database that has none, and returns how many there were. */
    public static long copy(Location.Sqlite source, Location.Postgres target) {
        requireExisting(source);
        Schema.prepare(source);
        Schema.prepare(target);
        try {
            // One snapshot of the source, and all or nothing in the target.
            return Jdbi.create(source.url())
                    .inTransaction(from -> Jdbi.create(target.url())
                            .installPlugin(new ColumnTypes())
                            .inTransaction(to -> {
                                long rows = 0;
                                for (String table :
                                        from.select(TABLES).mapTo(String.class).list()) {
                                    if (to.select("SELECT 1 FROM " + table + " LIMIT 1")
                                            .mapTo(int.class)
                                            .findFirst()
                                            .isPresent()) {
                                        throw new StorageException(
                                                target
                                                        + " already holds data, so nothing was copied. Choose an empty database.");
                                    }
                                    rows += copy(table, from, to);
                                }
                                from.select("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
                                        .mapToMap()
                                        .forEach(serial -> to.createQuery(
                                                        "SELECT setval(pg_get_serial_sequence(:name, 'id'), :seq)")
                                                .bindMap(serial)
                                                .mapTo(long.class)
                                                .one());
                                return rows;
                            }));
        } catch (JdbiException e) {
            throw new StorageException("Nothing was copied", e);
        }
    }

    private static long copy(String table, Handle from, Handle to) {
        List<String> columns = from.select("SELECT name FROM pragma_table_info(?)", table)
                .mapTo(String.class)
                .list();
        try (PreparedBatch batch = to.prepareBatch("INSERT INTO %s (%s) VALUES (:%s)"
                .formatted(table, String.join(", ", columns), String.join(", :", columns)))) {
            long rows = from.select("SELECT * FROM " + table).mapToMap().forEachWithCount(row -> {
                if (batch.add(row).size() == ROWS_A_BATCH) {
                    batch.execute();
                }
            });
            batch.execute();
            return rows;
        }
    }

    private static void requireExisting(Location.Sqlite source) {
        if (!Files.isRegularFile(source.file()) || Schema.inspect(source, Integer.MAX_VALUE) == 0) {
            throw new StorageException(
                    "There is no database at " + source + ". Run this where the bot runs, with the same settings.");
        }
    }
}
