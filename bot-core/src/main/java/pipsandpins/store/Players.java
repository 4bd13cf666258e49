package pipsandpins.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;

/** The latest names of a server's members and guests, and which guests have turned out to be members. */
public final class Players {
    private final Sql sql;

    Players(Sql sql) {
        this.sql = sql;
    }

    public List<User> all(Server server) {
        return sql.of(server, "SELECT player, name, handle FROM players WHERE server = :server ORDER BY player")
                .list(row -> new User(row.text("player"), row.text("name"), row.text("handle")));
    }

    /** Empty if the player is unknown. */
    public String name(Server server, String player) {
        return sql.of(server, "SELECT name FROM players WHERE server = :server AND player = :player")
                .bind("player", player)
                .first(row -> row.text("name"))
                .orElse("");
    }

    public void save(Server server, User user) {
        insert(server, user, "(server, player) DO UPDATE SET name = excluded.name, handle = excluded.handle");
    }

    /** Never brings back someone who has been erased. */
    public void rename(Server server, User user) {
        sql.of(server, "UPDATE players SET name = :name, handle = :handle WHERE server = :server AND player = :player")
                .bind("player", user.id())
                .bind("name", user.name())
                .bind("handle", user.handle())
                .run();
    }

    /** Keeps the first spelling of a name that is already known. */
    public void introduce(Server server, User user) {
        insert(server, user, "DO NOTHING");
    }

    /** The member behind each linked guest. */
    public Map<String, String> links(Server server) {
        Map<String, String> links = new HashMap<>();
        sql.of(server, "SELECT guest, player FROM links WHERE server = :server")
                .forEach(row -> links.put(row.text("guest"), row.text("player")));
        return links;
    }

    /** Lets a guest's name stand for a member or another guest from now on. A guest who has results takes a {@link Job}. */
    public void link(Server server, String guest, String member) {

        for (String statement : List.of(
                "DELETE FROM players WHERE server = :server AND player = :guest",
                "DELETE FROM links WHERE server = :server AND guest = :member",
                "UPDATE links SET player = :member WHERE server = :server AND player = :guest",
                "INSERT INTO links (server, guest, player) VALUES (:server, :guest, :member) ON CONFLICT (server, guest) DO UPDATE SET player = excluded.player")) {
            sql.of(server, statement)
                    .bind("guest", guest)
                    .bind("member", member)
                    .run();
        }
    }

    public List<Server> serversOf(Platform platform, String player) {
        return sql.of("SELECT server FROM players WHERE player = :player AND server LIKE :platform")
                .bind("player", player)
                .bind("platform", platform.key() + ":%")
                .list(row -> Server.ofKey(row.text("server")));
    }

    private void insert(Server server, User user, String onConflict) {
        new Servers(sql).register(server);
        sql.of(
                        server,
                        "INSERT INTO players (server, player, name, handle) VALUES (:server, :player, :name, :handle) ON CONFLICT "
                                + onConflict)
                .bind("player", user.id())
                .bind("name", user.name())
                .bind("handle", user.handle())
                .run();
    }
}
