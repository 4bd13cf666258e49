package pipsandpins.store.migrations;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.SqlStatements;
import org.jdbi.v3.core.statement.Update;

/** Up to format 16, a row that an import or a sheet replaced was deleted and kept in its Undo. It becomes a report again. */
record OldRows(Handle handle, String server) {
    private static final List<String> BOWLED =
            List.of("player", "day", "night", "format", "summary", "games", "pins", "high", "series", "balls");
    private static final String INSERT = """
            INSERT INTO bowling_reports
                (server, entry, author, player, day, night, format, summary, games, pins, high, series, balls, source, game, turn)
            SELECT server, :entry, :author, player, :day, :night, :format, :summary, :games, :pins, :high, :series, :balls, :source, game, turn
            FROM bowling_reports r WHERE server = :server AND player = :player AND\s""";

    /** Gives an import its new form, and tells whether its Undo still works. That of a league's file does not. */
    boolean keepUndo(ObjectNode done) {
        String id = done.required("id").asText();
        List<ObjectNode> replaced = Nodes.objects(done, "replaced");
        replaced.forEach(row -> restore(
                        row,
                        "entry = :by AND (id = :id OR (summary = 1 AND :summary = 1 AND (night = :night OR day <> ''))) LIMIT 1")
                .bind("by", id)
                .execute());
        // The latest report counts, so the import's own must come after those that they replaced.
        List<Long> own = handle.select("""
                        SELECT id FROM bowling_reports r WHERE entry = ? AND server = ? AND EXISTS (
                            SELECT 1 FROM bowling_reports o WHERE o.game = r.game AND o.id > r.id)""", id, server).mapTo(long.class).list();
        for (long row : own) {
            String columns = "server, entry, author, source, game, turn, " + String.join(", ", BOWLED);
            handle.execute(
                    "INSERT INTO bowling_reports (%1$s) SELECT %1$s FROM bowling_reports WHERE id = ?"
                            .formatted(columns),
                    row);
            handle.execute("DELETE FROM bowling_reports WHERE id = ?", row);
        }
        boolean plain = done.required("number").asInt() > 0;
        done.remove(List.of("number", "replaced"));
        done.putArray("shown").add(id);
        done.putArray("hidden");
        done.putNull("league");
        return plain;
    }

    /** A game that a sheet took over points to the sheet's, if that still has its score. */
    void restoreUnderASheet(JsonNode row, int season) {
        if (!row.required("entry").asText().startsWith("match:")) {
            restore(row, """
                            entry LIKE :season AND pins = :pins
                            AND NOT EXISTS (SELECT 1 FROM bowling_reports o WHERE o.game = r.game AND o.id <> r.id)
                            ORDER BY day = :day DESC, id DESC LIMIT 1""").bind("season", "match:" + season + ":%").execute();
        }
    }

    private Update restore(JsonNode row, String whichGame) {
        String entry = row.required("entry").asText();
        String author = row.required("author").asText();
        Update insert = handle.createUpdate(INSERT + whichGame)
                .configure(SqlStatements.class, statements -> statements.setUnusedBindingAllowed(true))
                .bind("server", server)
                .bind("id", row.required("id").asLong())
                .bind("entry", entry)
                .bind("author", author)
                .bind("source", !author.isEmpty() ? "TYPED" : entry.contains(".") ? "LANE" : "FILE");
        for (String field : BOWLED) {
            JsonNode value = row.required("bowled").required(field);
            insert = value.isNumber() || value.isBoolean()
                    ? insert.bind(field, value.asInt())
                    : insert.bind(field, value.asText(""));
        }
        return insert;
    }
}
