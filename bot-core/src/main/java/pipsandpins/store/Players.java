package pipsandpins.store;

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
        return sql.query(
                        server, "SELECT player AS id, name, handle FROM players WHERE server = :server ORDER BY player")
                .mapTo(User.class)
                .list();
    }

    /** Empty if the player is unknown. */
    public String name(Server server, String player) {
        return sql.query(server, "SELECT name FROM players WHERE server = :server AND player = :player")
                .bind("player", player)
                .mapTo(String.class)
                .findFirst()
                .orElse("");
    }

    public void save(Server server, User user) {
        insert(server, user, "(server, player) DO UPDATE SET name = excluded.name, handle = excluded.handle");
    }

    /** Never brings back someone who has been erased. */
    public void rename(Server server, User user) {
        sql.update(
                        server,
                        "UPDATE players SET name = :name, handle = :handle WHERE server = :server AND player = :player")
                .bind("player", user.id())
                .bind("name", user.name())
                .bind("handle", user.handle())
                .execute();
    }

    /** Keeps the first spelling of a name that is already known. */
    public void introduce(Server server, User user) {
        insert(server, user, "DO NOTHING");
    }

    /** The member behind each linked guest. */
    public Map<String, String> links(Server server) {
        record Link(String guest, String player) {}
        return sql.query(server, "SELECT guest, player FROM links WHERE server = :server")
                .mapTo(Link.class)
                .collectToMap(Link::guest, Link::player);
    }

    /** Lets a guest's name stand for a member or another guest from now on. A guest who has results takes a {@link Job}. */
    public void link(Server server, String guest, String member) {
        for (String statement : List.of(
                "DELETE FROM players WHERE server = :server AND player = :guest",
                "DELETE FROM links WHERE server = :server AND guest = :member",
                "UPDATE links SET player = :member WHERE server = :server AND player = :guest",
                "INSERT INTO links (server, guest, player) VALUES (:server, :guest, :member) ON CONFLICT (server, guest) DO UPDATE SET player = excluded.player")) {
            sql.update(server, statement)
                    .bind("guest", guest)
                    .bind("member", member)
                    .execute();
        }
    }

    public List<Server> serversOf(Platform platform, String player) {
        return sql.query("SELECT server FROM players WHERE player = :player AND server LIKE :platform")
                .bind("player", player)
                .bind("platform", platform.key() + ":%")
                .mapTo(Server.class)
                .list();
    }

    private void insert(Server server, User user, String onConflict) {
        new Servers(sql).register(server);
        sql.update(
                        server,
                        "INSERT INTO players (server, player, name, handle) VALUES (:server, :player, :name, :handle) ON CONFLICT "
                                + onConflict)
                .bind("player", user.id())
                .bind("name", user.name())
                .bind("handle", user.handle())
                .execute();
    }
}
