package pipsandpins.store.migrations;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * Gives each guest of format 1 an id with straight apostrophes, as later guests have. Where that id is someone else's, the
 * guest is numbered instead, so that nobody's figures change.
 */
public final class V14__Straight_apostrophes extends BaseJavaMigration {
    private static final Pattern CURLY = Pattern.compile("[’‘ʼ´`]");

    private static final List<String> RENAMES = List.of(
            "UPDATE players SET player = :id, name = name || :number WHERE server = :server AND player = :old",
            "UPDATE bowling_games SET player = :id WHERE server = :server AND player = :old",
            "UPDATE totals SET player = :id WHERE server = :server AND player = :old",
            "UPDATE links SET player = :id WHERE server = :server AND player = :old",
            "UPDATE jobs SET subject = :id WHERE server = :server AND subject = :old",
            "UPDATE jobs SET heir = :id WHERE server = :server AND heir = :old",
            "UPDATE games SET state = REPLACE(state, :oldInJson, :idInJson) WHERE server = :server");

    private record Guest(String server, String id) {
        String straight() {
            return CURLY.matcher(id).replaceAll("'");
        }
    }

    @Override
    public void migrate(Context context) {
        Jdbi.create(context.getConnection()).useHandle(handle -> {
            curly(handle, "SELECT server, player FROM players WHERE player LIKE 'guest:%'")
                    .forEach(guest -> rename(handle, guest));
            for (Guest linked : curly(handle, "SELECT server, guest FROM links")) {
                if (!taken(handle, linked.server(), linked.straight())) {
                    handle.execute(
                            "UPDATE links SET guest = ? WHERE server = ? AND guest = ?",
                            linked.straight(),
                            linked.server(),
                            linked.id());
                }
                handle.execute("DELETE FROM links WHERE server = ? AND guest = ?", linked.server(), linked.id());
            }
        });
    }

    private static List<Guest> curly(Handle handle, String query) {
        return handle.select(query)
                .map((row, context) -> new Guest(row.getString(1), row.getString(2)))
                .filter(guest -> !guest.straight().equals(guest.id()))
                .list();
    }

    private static void rename(Handle handle, Guest guest) {
        String number = "";
        for (int next = 2; taken(handle, guest.server(), guest.straight() + number); next++) {
            number = " (" + next + ")";
        }
        String id = guest.straight() + number;
        Map<String, String> values = Map.of(
                "server", guest.server(),
                "old", guest.id(),
                "id", id,
                "number", number,
                "oldInJson", Nodes.NEW.textNode(guest.id()).toString(),
                "idInJson", Nodes.NEW.textNode(id).toString());
        RENAMES.forEach(
                statement -> handle.createUpdate(statement).bindMap(values).execute());
    }

    private static boolean taken(Handle handle, String server, String id) {
        return handle.select(
                        "SELECT 1 FROM players WHERE server = ? AND player = ? UNION SELECT 1 FROM links WHERE server = ? AND guest = ?",
                        server,
                        id,
                        server,
                        id)
                .mapTo(int.class)
                .findFirst()
                .isPresent();
    }
}
