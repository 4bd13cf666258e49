package pipsandpins.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;

/** One kind of channel game, at most one a channel. */
public final class Games<T extends ChannelGame> {
    private static final String SELECT = "SELECT server, channel, version, state FROM games WHERE kind = ? AND ";
    private final Handle handle;
    private final String kind;
    private final Class<T> type;

    Games(Handle handle, String kind, Class<T> type) {
        this.handle = handle;
        this.kind = kind;
        this.type = type;
    }

    public Optional<Saved<T>> in(Channel channel) {
        return select("server = ? AND channel = ?", kind, channel.server().key(), channel.id()).stream()
                .findFirst();
    }

    public Optional<Saved<T>> withId(Server server, String id) {
        return select("server = ? AND id = ?", kind, server.key(), id).stream().findFirst();
    }

    public List<Saved<T>> on(Server server) {
        return select("server = ?", kind, server.key());
    }

    /** The games on a platform that may hold this player's id. */
    public List<Saved<T>> mentioning(Platform platform, String player) {
        return select(
                "server LIKE ? AND state LIKE ? ESCAPE '!'",
                kind,
                platform.key() + ":%",
                "%\"" + player.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("[!%_]", "!$0") + "\"%");
    }

    /** Saves the next version of what was read, or throws {@link Conflict}. */
    public void save(Saved<T> saved, Optional<Instant> due) {
        T game = saved.game();
        Conflict.unless(handle.execute(
                saved.version() == 1 ? """
        INSERT INTO games (id, state, running, touched_at, due_at, version, server, channel, kind)
        VALUES (?, ?, ?, ?, NULLIF(?, 0), ? + 1, ?, ?, ?) ON CONFLICT DO NOTHING""" : """
        UPDATE games SET id = ?, state = ?, running = ?, touched_at = ?, due_at = NULLIF(?, 0), version = version + 1
        WHERE version = ? AND server = ? AND channel = ? AND kind = ?""",
                game.id(),
                Json.write(game),
                game.running() ? 1 : 0,
                game.touched(),
                due.map(Instant::toEpochMilli).orElse(0L),
                saved.version() - 1,
                saved.channel().server().key(),
                saved.channel().id(),
                kind));
    }

    /** The channels whose clock has run out, the longest overdue first. */
    public List<Channel> due(Instant now, Predicate<Server> owned, int most) {
        return handle.select("SELECT server, channel FROM games WHERE due_at <= ? ORDER BY due_at", now.toEpochMilli())
                .map((row, context) -> channel(row))
                .withStream(channels -> channels.filter(channel -> owned.test(channel.server()))
                        .limit(most)
                        .toList());
    }

    public List<Channel> untouchedSince(Instant time, int most) {
        return handle.select(
                        "SELECT server, channel FROM games WHERE kind = ? AND touched_at < ? LIMIT ?",
                        kind,
                        time.toEpochMilli(),
                        most)
                .map((row, context) -> channel(row))
                .list();
    }

    public void deleteIfUntouchedSince(Channel channel, Instant time) {
        handle.execute(
                "DELETE FROM games WHERE server = ? AND channel = ? AND kind = ? AND touched_at < ?",
                channel.server().key(),
                channel.id(),
                kind,
                time.toEpochMilli());
    }

    public int running() {
        return handle.select("SELECT COUNT(*) FROM games WHERE kind = ? AND running = 1", kind)
                .mapTo(int.class)
                .one();
    }

    private List<Saved<T>> select(String condition, Object... values) {
        return handle.select(SELECT + condition, values)
                .map((row, context) -> new Saved<>(channel(row), row.getInt(3), Json.read(row.getString(4), type)))
                .list();
    }

    private static Channel channel(ResultSet row) throws SQLException {
        return new Channel(Server.ofKey(row.getString(1)), row.getString(2));
    }
}
