package pipsandpins.store;

import java.util.List;
import java.util.Map;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;

/** The latest names of a server's members and guests, and which guests have turned out to be members. */
public final class Players {
    private static final String SHOWN = "(entry = '' OR " + Entries.shownIn("players") + ")";
    private static final int NAMES_A_BATCH = RowBatches.ROWS;

    private final Sql sql;

    Players(Sql sql) {
        this.sql = sql;
    }

    public List<User> all(Server server) {
        return sql.query(
                        server,
                        "SELECT player AS id, name, handle FROM players WHERE server = :server AND " + SHOWN
                                + " ORDER BY player")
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
        insert(server, user, "", "DO UPDATE SET name = excluded.name, handle = excluded.handle");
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

    /** Keeps the first spelling of a name that is already known. No Undo takes the name away after this. */
    public void introduce(Server server, User user) {
        introduce(server, user, "");
    }

    /** The same, but a name that is new belongs to this entry: it is hidden and taken back with it. */
    public void introduce(Server server, User user, String entry) {
        insert(server, user, entry, """
                DO UPDATE SET entry = :entry, name = CASE WHEN %1$s THEN players.name ELSE :name END
                WHERE players.entry <> '' AND (:entry = '' OR NOT %1$s)""".formatted(Entries.shownIn("players")));
    }

    /** The names that belong to this entry. */
    public List<String> introducedBy(Server server, String entry) {
        return sql.query(server, "SELECT player FROM players WHERE server = :server AND entry = :entry")
                .bind("entry", entry)
                .mapTo(String.class)
                .list();
    }

    /** Lets a name belong to another entry, or with an empty one to none. */
    public void keep(Server server, String player, String entry) {
        sql.update(
                        server,
                        "UPDATE players SET entry = :entry WHERE server = :server AND player = :player AND entry <> ''")
                .bind("player", player)
                .bind("entry", entry)
                .execute();
    }

    /** Deletes the names and links of a small entry. */
    public void drop(Server server, String entry) {
        dropSome(server, "server = :server AND entry = :entry", Map.of("entry", entry));
    }

    /** Deletes the links for which this holds and a batch of the names, and gives the number of those. */
    int dropSome(Server server, String condition, Map<String, ?> values) {
        sql.update(server, "DELETE FROM links WHERE " + condition)
                .bindMap(values)
                .execute();
        String batch = "player IN (SELECT player FROM players WHERE %s ORDER BY player LIMIT %d)"
                .formatted(condition, NAMES_A_BATCH);
        sql.update(server, "DELETE FROM totals WHERE server = :server AND " + batch)
                .bindMap(values)
                .execute();
        return sql.update(server, "DELETE FROM players WHERE server = :server AND " + batch)
                .bindMap(values)
                .execute();
    }

    /** Lets a name that is no guest's stand for this member, for as long as the entry is shown. */
    public void alias(Server server, String guest, String member, String entry) {
        sql.update(server, """
                        INSERT INTO links (server, guest, player, entry) VALUES (:server, :guest, :member, :entry)
                        ON CONFLICT (server, guest) DO UPDATE SET player = :member, entry = :entry WHERE NOT\s""" + Entries.shownIn("links"))
                .bind("guest", guest)
                .bind("member", member)
                .bind("entry", entry)
                .execute();
    }

    /** The member behind each linked guest. */
    public Map<String, String> links(Server server) {
        record Link(String guest, String player) {}
        return sql.query(
                        server,
                        "SELECT guest, player FROM links WHERE server = :server AND " + Entries.shownIn("links"))
                .mapTo(Link.class)
                .collectToMap(Link::guest, Link::player);
    }

    /** Lets a guest's name stand for a member or another guest from now on. A guest who has results takes a {@link Job}. */
    public void link(Server server, String guest, String member) {
        for (String statement : List.of(
                "DELETE FROM players WHERE server = :server AND player = :guest",
                "DELETE FROM links WHERE server = :server AND guest = :member",
                "UPDATE links SET player = :member WHERE server = :server AND player = :guest",
                "INSERT INTO links (server, guest, player) VALUES (:server, :guest, :member) ON CONFLICT (server, guest) DO UPDATE SET player = excluded.player, entry = ''")) {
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

    private void insert(Server server, User user, String entry, String onConflict) {
        new Servers(sql).register(server);
        sql.update(
                        server,
                        "INSERT INTO players (server, player, name, handle, entry) VALUES (:server, :player, :name, :handle, :entry) ON CONFLICT (server, player) "
                                + onConflict)
                .bind("entry", entry)
                .bind("player", user.id())
                .bind("name", user.name())
                .bind("handle", user.handle())
                .execute();
    }
}
