package pipsandpins.store;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.statement.SqlStatement;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;

/** The stored games of every kind, as rows that need not be understood. */
public final class GameRows {
    /** An id is a whole JSON string. A row that was set aside may be in any form, where it can also follow a colon. */
    static final String MENTIONING =
            "server LIKE :platform AND (state LIKE :whole ESCAPE '!' OR state LIKE :ending ESCAPE '!')";

    /** A deadline long past, which says that the game's clock has stood still. */
    static final long RESTARTED = -1;

    /** Goes before the kind of a row that could not be read. An operator can mend the row and take it off. */
    private static final String SET_ASIDE = "unreadable ";

    private final Sql sql;

    GameRows(Sql sql) {
        this.sql = sql;
    }

    public int running(String kind) {
        return sql.query("SELECT COUNT(*) FROM games WHERE kind = :kind AND running = 1")
                .bind("kind", kind)
                .mapTo(int.class)
                .one();
    }

    public boolean runningIn(Channel channel, String kind) {
        return sql.query(
                                channel,
                                "SELECT COUNT(*) FROM games WHERE server = :server AND channel = :channel AND kind = :kind AND running = 1")
                        .bind("kind", kind)
                        .mapTo(int.class)
                        .one()
                > 0;
    }

    public List<Channel> untouchedSince(Instant time, int most) {
        return sql.query("SELECT channel, server FROM games WHERE touched_at < :time LIMIT :most")
                .bind("time", time)
                .bind("most", most)
                .map(row -> row.getColumn("channel", Channel.class))
                .list();
    }

    public void deleteIfUntouchedSince(Channel channel, Instant time) {
        sql.update(channel, "DELETE FROM games WHERE server = :server AND channel = :channel AND touched_at < :time")
                .bind("time", time)
                .execute();
    }

    /** Nobody can be taken out of a row that cannot be read, so the whole row goes. */
    public void eraseSetAside(Platform platform, String player) {
        mentioning(sql.update("DELETE FROM games WHERE kind LIKE :kind AND " + MENTIONING), platform, player)
                .bind("kind", SET_ASIDE + "%")
                .execute();
    }

    void setAside(Server server, String kind, String id) {
        sql.update(
                        server,
                        "UPDATE games SET kind = :aside, running = 0, due_at = NULL WHERE server = :server AND kind = :kind AND id = :id")
                .bind("aside", SET_ASIDE + kind)
                .bind("kind", kind)
                .bind("id", id)
                .execute();
    }

    static <S extends SqlStatement<S>> S mentioning(S statement, Platform platform, String player) {
        String escaped = player.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("[!%_]", "!$0");
        return statement
                .bind("platform", platform.key() + ":%")
                .bind("whole", "%\"" + escaped + "\"%")
                .bind("ending", "%:" + escaped + "\"%");
    }

    /** For a server in which no clock has been running. */
    void restartClocks(Server server) {
        sql.update(server, "UPDATE games SET due_at = " + RESTARTED + " WHERE server = :server AND running = 1")
                .execute();
    }

    /** Has every deadline looked at again, as when the system's clock has been set. */
    public void makeDeadlinesDue(Instant now) {
        sql.update("UPDATE games SET due_at = :now WHERE due_at > :now")
                .bind("now", now)
                .execute();
    }
}
