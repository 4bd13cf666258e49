package pipsandpins.store;

import java.time.Instant;
import java.util.List;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;

/** The stored games of every kind, as rows that need not be understood. */
public final class GameRows {
    /** An id is a whole JSON string, or the end of one after a colon, as in a league sheet's line. */
    static final String MENTIONING =
            "server LIKE :platform AND (state LIKE :whole ESCAPE '!' OR state LIKE :ending ESCAPE '!')";

    /** Goes before the kind of a row that could not be read. An operator can mend the row and take it off. */
    private static final String SET_ASIDE = "unreadable ";

    private final Sql sql;

    GameRows(Sql sql) {
        this.sql = sql;
    }

    public int running(String kind) {
        return sql.of("SELECT COUNT(*) FROM games WHERE kind = :kind AND running = 1")
                .bind("kind", kind)
                .integer();
    }

    public boolean runningIn(Channel channel, String kind) {
        return sql.of(
                                channel,
                                "SELECT COUNT(*) FROM games WHERE server = :server AND channel = :channel AND kind = :kind AND running = 1")
                        .bind("kind", kind)
                        .integer()
                > 0;
    }

    public List<Channel> untouchedSince(Instant time, int most) {
        return sql.of("SELECT server, channel FROM games WHERE touched_at < :time LIMIT :most")
                .bind("time", time)
                .bind("most", most)
                .list(Games::channel);
    }

    public void deleteIfUntouchedSince(Channel channel, Instant time) {
        sql.of(channel, "DELETE FROM games WHERE server = :server AND channel = :channel AND touched_at < :time")
                .bind("time", time)
                .run();
    }

    /** Nobody can be taken out of a row that cannot be read, so the whole row goes. */
    public void eraseSetAside(Platform platform, String player) {
        mentioning(sql.of("DELETE FROM games WHERE kind LIKE :kind AND " + MENTIONING), platform, player)
                .bind("kind", SET_ASIDE + "%")
                .run();
    }

    void setAside(Server server, String kind, String id) {
        sql.of(
                        server,
                        "UPDATE games SET kind = :aside, running = 0, due_at = NULL WHERE server = :server AND kind = :kind AND id = :id")
                .bind("aside", SET_ASIDE + kind)
                .bind("kind", kind)
                .bind("id", id)
                .run();
    }

    static Sql.Statement mentioning(Sql.Statement statement, Platform platform, String player) {
        String escaped = player.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("[!%_]", "!$0");
        return statement
                .bind("platform", platform.key() + ":%")
                .bind("whole", "%\"" + escaped + "\"%")
                .bind("ending", "%:" + escaped + "\"%");
    }

    /** Has every deadline looked at again, as when the system's clock has been set. */
    public void makeDeadlinesDue(Instant now) {
        sql.of("UPDATE games SET due_at = :now WHERE due_at > :now")
                .bind("now", now)
                .run();
    }
}
