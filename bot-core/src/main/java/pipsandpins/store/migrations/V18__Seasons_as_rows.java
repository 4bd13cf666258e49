package pipsandpins.store.migrations;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.LoggerFactory;

/** Turns each season's JSON into rows, and what an Undo would have put back into reports. */
public final class V18__Seasons_as_rows extends BaseJavaMigration {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String ROW = " WHERE server = :server AND kind = :kind AND id = :id";

    @Override
    public void migrate(Context context) {
        Jdbi.create(context.getConnection()).useHandle(handle -> {
            // A season that was set aside comes last, so that it never displaces the one that took its number.
            handle.select(
                            "SELECT server, kind, id FROM games WHERE kind IN ('import', 'season', 'unreadable season') ORDER BY kind")
                    .mapToMap()
                    .list()
                    .forEach(key -> migrate(handle, key));
            // Only another report can have given a league game its balls, and that one must outlast the sheet.
            handle.execute("""
                    INSERT INTO bowling_reports
                        (server, entry, author, player, day, night, format, summary, games, pins, high, series, balls, game, turn, source)
                    SELECT server, 'balls of ' || entry, '-', player, day, '', format, 0, 1, pins, high, 0, balls, game, turn, 'TYPED'
                    FROM bowling_reports r WHERE source = 'SHEET' AND balls <> '' AND NOT EXISTS (
                        SELECT 1 FROM bowling_reports o WHERE o.game = r.game AND o.id <> r.id)""");
        });
    }

    private static void migrate(Handle handle, Map<String, Object> key) {
        String server = String.valueOf(key.get("server"));
        String id = String.valueOf(key.get("id"));
        String state = handle.createQuery("SELECT state FROM games" + ROW)
                .bindMap(key)
                .mapTo(String.class)
                .one();
        boolean season = !"import".equals(key.get("kind"));
        if (season && (!id.matches("\\d{1,3}") || SeasonRows.exists(handle, server, Integer.parseInt(id)))) {
            return;
        }
        handle.execute("SAVEPOINT one_row");
        try {
            ObjectNode stored = JSON.readValue(state, ObjectNode.class);
            if (season) {
                new SeasonRows(handle, server, Integer.parseInt(id)).write(stored);
            }
            if (season || !new OldRows(handle, server).keepUndo(stored)) {
                handle.createUpdate("DELETE FROM games" + ROW).bindMap(key).execute();
            } else {
                handle.createUpdate("UPDATE games SET state = :state" + ROW)
                        .bindMap(key)
                        .bind("state", stored.toString())
                        .execute();
            }
        } catch (JsonProcessingException | IllegalArgumentException | ClassCastException | NullPointerException e) {
            LoggerFactory.getLogger(V18__Seasons_as_rows.class)
                    .error(
                            "The stored {} {} cannot be read and is kept as it is: {}",
                            key.get("kind"),
                            id,
                            e.getClass().getSimpleName());
            handle.execute("ROLLBACK TO SAVEPOINT one_row");
            if (season) {
                new SeasonRows(handle, server, Integer.parseInt(id)).writeUnreadable();
            }
        }
        handle.execute("RELEASE SAVEPOINT one_row");
    }
}
