package pipsandpins.store;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;

/** Each server's settings, and its life from the bot's arrival to the erasure of its data. */
public final class Servers {
    /** A server's settings, the name under which it knows the visitor, and when the bot was removed from it. */
    public record Visit(Map<String, String> settings, Optional<User> known, Optional<Instant> removed) {}

    /** The columns that, with {@code server}, make a row unique. */
    private static final Map<String, String> KEYS = Map.of(
            "servers",
            "''",
            "settings",
            "name",
            "players",
            "player",
            "links",
            "guest",
            "games",
            "kind || channel",
            "proofs",
            "channel");

    private final Handle handle;

    Servers(Handle handle) {
        this.handle = handle;
    }

    Visit visit(Server server, String player) {
        String key = server.key();
        Map<String, String> settings = new HashMap<>();
        Optional<User> known = Optional.empty();
        Optional<Instant> removed = Optional.empty();
        for (List<String> row : handle.select("""
      SELECT 'setting', name, value FROM settings WHERE server = ?
      UNION ALL SELECT 'player', name, handle FROM players WHERE server = ? AND player = ?
      UNION ALL SELECT 'removed', CAST(removed_at AS TEXT), '' FROM servers WHERE server = ? AND removed_at IS NOT NULL""", key, key, player, key)
                .map((row, context) -> List.of(row.getString(1), row.getString(2), row.getString(3)))
                .list()) {
            switch (row.get(0)) {
                case "setting" -> settings.put(row.get(1), row.get(2));
                case "player" -> known = Optional.of(new User(player, row.get(1), row.get(2)));
                default -> removed = Optional.of(Instant.ofEpochMilli(Long.parseLong(row.get(1))));
            }
        }
        return new Visit(settings, known, removed);
    }

    /** Sets a setting; an empty value puts it back to its default. */
    public void set(Server server, String name, String value) {
        register(server);
        handle.execute("DELETE FROM settings WHERE server = ? AND name = ?", server.key(), name);
        if (!value.isEmpty()) {
            handle.execute("INSERT INTO settings (server, name, value) VALUES (?, ?, ?)", server.key(), name, value);
        }
    }

    /** Makes a server known, and tells whether it was new. */
    public boolean register(Server server) {
        return handle.execute("INSERT INTO servers (server) VALUES (?) ON CONFLICT DO NOTHING", server.key()) > 0;
    }

    /** Notes that the bot is in this server, and tells whether that is news. */
    public boolean arrive(Server server) {
        return register(server)
                || handle.execute(
                                "UPDATE servers SET removed_at = NULL WHERE server = ? AND removed_at IS NOT NULL",
                                server.key())
                        > 0;
    }

    /** Starts the countdown to erasure and stops the server's turn clocks. */
    public void leave(Server server, Instant now) {
        handle.execute(
                "UPDATE servers SET removed_at = ? WHERE server = ? AND removed_at IS NULL",
                now.toEpochMilli(),
                server.key());
        handle.execute("UPDATE games SET due_at = NULL WHERE server = ?", server.key());
    }

    public List<Server> present() {
        return select("removed_at IS NULL");
    }

    public List<Server> removedBefore(Instant time) {
        return select("removed_at < ?", time.toEpochMilli());
    }

    public void erase(Server server) {
        Schema.SERVER_TABLES.forEach(
                table -> handle.execute("DELETE FROM " + table + " WHERE server = ?", server.key()));
    }

    /** Gives everything a new server id. Where both ids have a row for the same thing, the newer id's wins. */
    public void move(Server from, Server to) {
        for (String table : Schema.SERVER_TABLES) {
            String key = KEYS.get(table);
            if (key != null) {
                handle.execute(
                        "DELETE FROM %1$s WHERE server = ? AND %2$s IN (SELECT %2$s FROM %1$s WHERE server = ?)"
                                .formatted(table, key),
                        from.key(),
                        to.key());
            }
            handle.execute("UPDATE " + table + " SET server = ? WHERE server = ?", to.key(), from.key());
        }
        arrive(to);
    }

    private List<Server> select(String condition, Object... values) {
        return handle.select("SELECT server FROM servers WHERE " + condition, values)
                .mapTo(String.class)
                .map(Server::ofKey)
                .list();
    }
}
