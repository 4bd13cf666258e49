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

    /** Hands a guest's games to a member or another guest, now and in later imports. */
    public void link(Server server, String guest, String member) {
        new BowlingBook(sql).runningTotals(server).outdate(member);
        for (String statement : List.of(
                "UPDATE bowling_games SET player = :member WHERE server = :server AND player = :guest",
                "DELETE FROM players WHERE server = :server AND player = :guest",
                "DELETE FROM totals WHERE server = :server AND player = :guest",
                "DELETE FROM links WHERE server = :server AND guest = :member",
                "UPDATE links SET player = :member WHERE server = :server AND player = :guest",
                "INSERT INTO links (server, guest, player) VALUES (:server, :guest, :member) ON CONFLICT (server, guest) DO UPDATE SET player = excluded.player")) {
            sql.of(server, statement)
                    .bind("guest", guest)
                    .bind("member", member)
                    .run();
        }
    }

    /** Hands some of a guest's games to a member, and gives their number. With none left, {@link #link} is quick. */
    int linkSome(Server server, String guest, String member) {
        return sql.of(
                        server,
                        "UPDATE bowling_games SET player = :member WHERE "
                                + RowBatches.firstRowsWhere("bowling_games", "server = :server AND player = :guest"))
                .bind("guest", guest)
                .bind("member", member)
                .run();
    }

    /** Deletes some of a player's results, and gives their number. With none left, {@link #erase} is quick. */
    int eraseSome(Server server, String player) {
        return RowBatches.deleteResults(
                sql,
                "server = :server AND player = :player",
                statement -> statement.bind("server", server.key()).bind("player", player));
    }

    public List<Server> serversOf(Platform platform, String player) {
        return sql.of("SELECT server FROM players WHERE player = :player AND server LIKE :platform")
                .bind("player", player)
                .bind("platform", platform.key() + ":%")
                .list(row -> Server.ofKey(row.text("server")));
    }

    /** Erases a player's name and results. Games that they recorded for others stay, without an author. */
    public void erase(Server server, String player) {
        new Rivals(sql, server).erase(player);
        RunningTotals.outdateThoseOfEveryone(sql, server);
        for (String table : Schema.PLAYER_TABLES) {
            sql.of(server, "DELETE FROM " + table + " WHERE server = :server AND player = :player")
                    .bind("player", player)
                    .run();
        }
        sql.of(server, "UPDATE bowling_games SET author = :nobody WHERE server = :server AND author = :player")
                .bind("nobody", BowlingBook.NOBODY)
                .bind("player", player)
                .run();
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
