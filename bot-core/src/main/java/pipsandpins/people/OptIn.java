package pipsandpins.people;

import java.util.List;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;
import pipsandpins.store.Store;

/**
 * Those who have asked for something that nobody gets unasked. It ends when they are erased, or the platform tells that they have left.
 *
 * @param channel where, or one with an empty id for the whole server
 */
public record OptIn(String kind, Channel channel) {
    static final String ROWS = " WHERE server = :server AND kind = :kind AND channel = :channel";

    public static OptIn inAllOf(Server server, String kind) {
        return new OptIn(kind, new Channel(server, ""));
    }

    /** For someone who has left the server. */
    public static Change endingAll(Server server, String player) {
        return Change.to(
                Store::sql,
                sql -> sql.update(server, "DELETE FROM opt_ins WHERE server = :server AND player = :player")
                        .bind("player", player)
                        .execute());
    }

    public List<User> people(Reads reads) {
        return reads.read(
                Store::sql,
                sql -> sql.query(
                                channel,
                                "SELECT player AS id, name, handle FROM opt_ins JOIN players USING (server, player)"
                                        + ROWS + " ORDER BY name, player")
                        .bind("kind", kind)
                        .mapTo(User.class)
                        .list());
    }

    public Change setting(String player, boolean on) {
        String statement = on
                ? "INSERT INTO opt_ins (server, kind, channel, player) VALUES (:server, :kind, :channel, :player) ON CONFLICT DO NOTHING"
                : "DELETE FROM opt_ins" + ROWS + " AND player = :player";
        return Change.to(
                Store::sql,
                sql -> sql.update(channel, statement)
                        .bind("kind", kind)
                        .bind("player", player)
                        .execute());
    }
}
