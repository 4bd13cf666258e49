package pipsandpins.store.migrations;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.LoggerFactory;

/** Rewrites every stored game in the form that its records bind to. One that cannot be read is set aside as it is. */
public final class V13__Games_in_one_form extends BaseJavaMigration {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final String ROW = " WHERE server = :server AND kind = :kind AND id = :id";

    /** The byte-order mark, which separates the parts of a waiting sheet. */
    private static final String PART = "\ufeff";

    @Override
    public void migrate(Context context) {
        Jdbi.create(context.getConnection()).useHandle(handle -> {
            handle.select("SELECT server, kind, id FROM games")
                    .mapToMap()
                    .list()
                    .forEach(key -> rewrite(handle, key));
            // Format 1 stored a waiting sheet as its bare text, with no bowler, key or name before it.
            handle.execute(
                    "UPDATE imports SET sheet = ? || sheet WHERE SUBSTR(sheet, 1, 1) <> ?", PART.repeat(4), PART);
        });
    }

    private static void rewrite(Handle handle, Map<String, Object> key) {
        String kind = String.valueOf(key.get("kind"));
        String state = handle.createQuery("SELECT state FROM games" + ROW)
                .bindMap(key)
                .mapTo(String.class)
                .one();
        ObjectNode game;
        List<LaneRewrite.Unrecorded> unrecorded = List.of();
        try {
            game = JSON.readValue(state, ObjectNode.class);
            game.remove("version");
            switch (kind) {
                case "table" -> TableRewrite.apply(game);
                case "lane" -> unrecorded = LaneRewrite.apply(game);
                case "season" -> SeasonRewrite.apply(game);
                case "import" -> SeasonRewrite.bowlingRows(game, "replaced");
                case "roll" -> {}
                default -> {
                    return;
                }
            }
        } catch (JsonProcessingException | RuntimeException e) {
            LoggerFactory.getLogger(V13__Games_in_one_form.class)
                    .error(
                            "The stored {} {} cannot be read and is set aside: {}",
                            kind,
                            key.get("id"),
                            e.getClass().getSimpleName());
            handle.createUpdate("UPDATE games SET kind = 'unreadable ' || kind, running = 0, due_at = NULL" + ROW)
                    .bindMap(key)
                    .execute();
            return;
        }
        handle.createUpdate("UPDATE games SET state = :state" + ROW)
                .bindMap(key)
                .bind("state", game.toString())
                .execute();
        unrecorded.forEach(bowled -> record(handle, String.valueOf(key.get("server")), bowled));
    }

    private static void record(Handle handle, String server, LaneRewrite.Unrecorded game) {
        handle.execute(
                """
                INSERT INTO bowling_games (server, entry, author, player, day, night, format, summary, games, pins, high, series, balls)
                VALUES (?, ?, '', ?, ?, '', ?, 0, 1, ?, ?, 0, ?)""",
                server,
                game.entry(),
                game.player(),
                game.day(),
                game.format(),
                game.pins(),
                game.pins(),
                game.balls());
        handle.execute(
                "INSERT INTO totals VALUES (?, 'bowling', ?, '') ON CONFLICT (server, kind, player) DO UPDATE SET state = ''",
                server,
                game.player());
    }
}
