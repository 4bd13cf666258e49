package pipsandpins.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import pipsandpins.chat.Server;

/**
 * Hides and shows entries. An entry is what was recorded together, in any number of rows and tables. So work of any
 * size can be written in pieces while it is hidden, and then be shown, or taken back, by one short write.
 */
public final class Entries {
    public static final Function<Store, Entries> PART = Sql.part(Entries::new);

    private static final String EXPIRED =
            "server = :server AND entry IN (SELECT entry FROM hidden_entries WHERE server = :server AND kept_until <= :now)";

    private final Sql sql;

    Entries(Sql sql) {
        this.sql = sql;
    }

    /** A condition that holds for the rows of this table that are not hidden. */
    public static String shownIn(String table) {
        return "NOT EXISTS (SELECT 1 FROM hidden_entries h WHERE h.server = %1$s.server AND h.entry = %1$s.entry)"
                .formatted(table);
    }

    /** Their rows are deleted once that time has come. None of them may be hidden already. */
    public void hide(Server server, List<String> entries, Instant keptUntil) {
        sql.insert(
                "hidden_entries",
                List.of("entry", "server", "kept_until"),
                entries.stream()
                        .map(entry -> List.<Object>of(entry, server.key(), keptUntil.toEpochMilli()))
                        .toList());
    }

    /** Throws {@link Conflict} unless all of them are hidden, and whole. */
    public void show(Server server, List<String> entries, Instant now) {
        entries.forEach(entry -> Conflict.unless(sql.update(
                        server,
                        "DELETE FROM hidden_entries WHERE server = :server AND entry = :entry AND kept_until > :now")
                .bind("entry", entry)
                .bind("now", now)
                .execute()));
    }

    /** The servers that have hidden entries whose time has come. */
    List<Server> serversToSweep(Instant now) {
        return sql.query("SELECT DISTINCT server FROM hidden_entries WHERE kept_until <= :now")
                .bind("now", now)
                .mapTo(Server.class)
                .list();
    }

    /** Deletes a batch of those entries' rows, and gives their number. At 0, the entries are gone. */
    int sweepSome(Server server, Instant now, AllTables tables) {
        for (SqlTable table : tables.inEntries()) {
            int deleted = sql.update(server, RowBatches.deleting(table.name(), EXPIRED))
                    .bind("now", now)
                    .execute();
            if (deleted > 0) {
                return deleted;
            }
        }
        int names = new Players(sql).dropSome(server, EXPIRED, Map.of("now", now));
        if (names == 0) {
            sql.update(server, "DELETE FROM hidden_entries WHERE server = :server AND kept_until <= :now")
                    .bind("now", now)
                    .execute();
        }
        return names;
    }
}
