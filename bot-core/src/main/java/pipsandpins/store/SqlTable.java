package pipsandpins.store;

import java.util.List;

/**
 * A table with a {@code server} column, whose rows are erased and moved with their server.
 *
 * @param key the other columns that tell a server's rows apart
 * @param inEntries whether it has an {@code entry} and a serial {@code id}, so that {@link Entries} can delete its rows
 */
public record SqlTable(String name, Rows rows, List<String> key, boolean inEntries) {
    public enum Rows {
        OF_THE_SERVER,
        /** They have a {@code player} column, and are erased with that player. */
        OF_A_PLAYER,
        /** The same, but without limit, so they go in batches by their serial {@code id}. A guest's go to their heir. */
        RESULTS
    }

    public static SqlTable ofServer(String name, String... key) {
        return new SqlTable(name, Rows.OF_THE_SERVER, List.of(key), false);
    }

    public static SqlTable ofPlayer(String name, String... key) {
        return new SqlTable(name, Rows.OF_A_PLAYER, List.of(key), false);
    }

    public static SqlTable ofResults(String name, String... key) {
        return new SqlTable(name, Rows.RESULTS, List.of(key), false);
    }

    public static SqlTable ofEntries(String name, Rows rows) {
        return new SqlTable(name, rows, List.of("id"), true);
    }
}
