package pipsandpins.store;

import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;

/** The latest names of a server's members and guests, and which guests have turned out to be members. */
public final class Players {

    private final Handle handle;

    Players(Handle handle) {
        this.handle = handle;
    }

    public List<User> all(Server server) {
        return handle.select("SELECT player, name, handle FROM players WHERE server = ? ORDER BY player", server.key())
                .map((row, context) -> new User(row.getString(1), row.getString(2), row.getString(3)))
                .list();
    }

    public void save(Server server, User user) {
        insert(server, user, "(server, player) DO UPDATE SET name = excluded.name, handle = excluded.handle");
    }

    /** Keeps the first spelling of a name that is already known. */
    public void introduce(Server server, User user) {
        insert(server, user, "DO NOTHING");
    }

    /** The member behind each linked guest. */
    public Map<String, String> links(Server server) {
        return handle.select("SELECT guest, player FROM links WHERE server = ?", server.key())
                .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    /** Hands a guest's games to a member, now and in later imports. */
    public void link(Server server, String guest, String member) {
        handle.execute(
                "UPDATE bowling_games SET player = ? WHERE server = ? AND player = ?", member, server.key(), guest);
        handle.execute("DELETE FROM players WHERE server = ? AND player = ?", server.key(), guest);
        handle.execute(
                "INSERT INTO links (server, guest, player) VALUES (?, ?, ?) ON CONFLICT (server, guest) DO UPDATE SET player = excluded.player",
                server.key(),
                guest,
                member);
    }

    public List<Server> serversOf(Platform platform, String player) {
        return handle.select(
                        "SELECT server FROM players WHERE player = ? AND server LIKE ?", player, platform.key() + ":%")
                .mapTo(String.class)
                .map(Server::ofKey)
                .list();
    }

    /** Erases a player's name and results. Games that they recorded for others stay, without an author. */
    public void erase(Server server, String player) {
        for (String table : List.of("players", "links", "dice_results", "bowling_games")) {
            handle.execute("DELETE FROM " + table + " WHERE server = ? AND player = ?", server.key(), player);
        }
        handle.execute("UPDATE bowling_games SET author = '' WHERE server = ? AND author = ?", server.key(), player);
    }

    private void insert(Server server, User user, String onConflict) {
        new Servers(handle).register(server);
        handle.execute(
                "INSERT INTO players (server, player, name, handle) VALUES (?, ?, ?, ?) ON CONFLICT " + onConflict,
                server.key(),
                user.id(),
                user.name(),
                user.handle());
    }
}
