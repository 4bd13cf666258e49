package pipsandpins.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jdbi.v3.core.statement.Query;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;

/** The games of one kind. A channel can hold any number of them. One that cannot be read is set aside. */
public final class Games<T extends ChannelGame> {
    /** A game whose clock has run out, or must be {@code restarted} since it has stood still. */
    public record Due(Channel channel, String id, boolean restarted) {}

    private record Row(Channel channel, String id, int version, String state, String settled) {}

    private static final Logger LOG = LoggerFactory.getLogger(Games.class);

    private static final String INSERT = """
    INSERT INTO games (server, channel, kind, id, version, running, touched_at, due_at, state, settled_extent)
    VALUES (:server, :channel, :kind, :id, :version, :running, :touched, NULLIF(:due, 0), :state, :extent)
    ON CONFLICT DO NOTHING""";
    private static final String UPDATE = """
    UPDATE games SET version = :version, running = :running, touched_at = :touched, due_at = NULLIF(:due, 0), state = :state%s
    WHERE server = :server AND kind = :kind AND id = :id AND version = :version - 1%s""";
    private static final String UPDATE_ALL = UPDATE.formatted(", settled_extent = :extent", "");

    /** For most moves. It changes no row if the settled part must be written too. */
    private static final String UPDATE_STATE = UPDATE.formatted("", " AND settled_extent = :extent");

    private final Sql sql;
    private final StoredForm<T> form;

    Games(Sql sql, StoredForm<T> form) {
        this.sql = sql;
        this.form = form;
    }

    /** The channel's most recently played running game, or else its latest finished one. */
    public Optional<Saved<T>> in(Channel channel) {
        return inOrder(channel)
                .mapTo(Row.class)
                .withStream(
                        rows -> rows.map(this::read).flatMap(Optional::stream).findFirst());
    }

    /** Running games first, and then by their latest move. */
    public List<Saved<T>> allIn(Channel channel) {
        return read(inOrder(channel));
    }

    /** By their latest move. */
    public List<Saved<T>> runningIn(Channel channel) {
        return read(sql.query(
                channel, select("server = :server AND channel = :channel AND running = 1 ORDER BY touched_at DESC")));
    }

    private Query inOrder(Channel channel) {
        return sql.query(
                        channel,
                        select("server = :server AND channel = :channel ORDER BY running DESC, touched_at DESC"))
                .bind("kind", form.kind());
    }

    /** Deletes all but the channel's latest finished games. */
    public void keepFinished(Channel channel, int most) {
        sql.update(channel, """
                        DELETE FROM games WHERE server = :server AND channel = :channel AND kind = :kind AND running = 0 AND id NOT IN (
                          SELECT id FROM games WHERE server = :server AND channel = :channel AND kind = :kind AND running = 0
                          ORDER BY touched_at DESC LIMIT :most)""").bind("kind", form.kind()).bind("most", most).execute();
    }

    public void delete(Saved<T> saved) {
        sql.update(saved.channel().server(), "DELETE FROM games WHERE server = :server AND kind = :kind AND id = :id")
                .bind("kind", form.kind())
                .bind("id", saved.game().id())
                .execute();
    }

    public Optional<Saved<T>> withId(Server server, String id) {
        return read(sql.query(server, select("server = :server AND id = :id")).bind("id", id)).stream()
                .findFirst();
    }

    public List<Saved<T>> on(Server server) {
        return read(sql.query(server, select("server = :server")));
    }

    /** A server's running games that may hold this player's id. */
    public List<Saved<T>> runningWith(Server server, String player) {
        return read(GameRows.mentioning(
                sql.query(server, select("server = :server AND running = 1 AND " + GameRows.MENTIONING)),
                server.platform(),
                player));
    }

    /** The games on a platform that may hold this player's id. */
    public List<Saved<T>> mentioning(Platform platform, String player) {
        return read(GameRows.mentioning(sql.query(select(GameRows.MENTIONING)), platform, player));
    }

    /** Whether this game's stored form holds the player's id. */
    public boolean mentions(Saved<T> saved, String player) {
        return GameRows.mentioning(
                                sql.query(
                                        saved.channel(),
                                        "SELECT COUNT(*) FROM games WHERE server = :server AND kind = :kind AND id = :id AND "
                                                + GameRows.MENTIONING),
                                saved.channel().server().platform(),
                                player)
                        .bind("kind", form.kind())
                        .bind("id", saved.game().id())
                        .mapTo(int.class)
                        .one()
                > 0;
    }

    /** Saves the next version of what was read, or throws {@link Conflict}. */
    public void save(Saved<T> saved, Optional<Instant> due) {
        T game = saved.game();

        StoredForm.Written written = form.write(game);
        ToIntFunction<String> write = statement -> sql.update(saved.channel(), statement)
                .bind("kind", form.kind())
                .bind("id", game.id())
                .bind("version", saved.version())
                .bind("running", game.running())
                .bind("touched", game.touched())
                .bind("due", due.orElse(Instant.EPOCH))
                .bind("state", written.state())
                .bind("extent", written.extent())
                .execute();
        if (saved.version() == 1 || write.applyAsInt(UPDATE_STATE) == 0) {
            Conflict.unless(write.applyAsInt(saved.version() == 1 ? INSERT : UPDATE_ALL));
            saveSettled(saved, written);
        }
    }

    private void saveSettled(Saved<T> saved, StoredForm.Written written) {
        sql.update(
                        saved.channel(),
                        written.extent().isEmpty()
                                ? "DELETE FROM settled WHERE server = :server AND kind = :kind AND id = :id"
                                : """
    INSERT INTO settled (server, kind, id, content) VALUES (:server, :kind, :id, :content)
    ON CONFLICT (server, kind, id) DO UPDATE SET content = excluded.content""")
                .bind("kind", form.kind())
                .bind("id", saved.game().id())
                .bind("content", written.settled().get())
                .execute();
    }

    /** The games whose clock has run out, the longest overdue first. */
    public List<Due> overdue(Instant now, Predicate<Server> owned, int most) {
        return sql.query(
                        "SELECT server, channel, id, due_at = :restarted AS restarted FROM games WHERE due_at <= :now AND kind = :kind ORDER BY due_at")
                .bind("restarted", GameRows.RESTARTED)
                .bind("now", now)
                .bind("kind", form.kind())
                .mapTo(Due.class)
                .withStream(all -> all.filter(due -> owned.test(due.channel().server()))
                        .limit(most)
                        .toList());
    }

    private static String select(String condition) {
        return "SELECT server, channel, id, version, state, COALESCE(content, '') AS settled FROM games LEFT JOIN settled USING (server, kind, id) WHERE kind = :kind AND "
                + condition;
    }

    private List<Saved<T>> read(Query select) {
        return select.bind("kind", form.kind()).mapTo(Row.class).map(this::read).list().stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Saved<T>> read(Row row) {
        try {
            return Optional.of(new Saved<>(row.channel(), row.version(), form.read(row.state(), row.settled())));
        } catch (RuntimeException e) {
            // The exception's message may quote the row, which holds names.
            LOG.error(
                    "The stored {} {} cannot be read and is set aside: {}",
                    form.kind(),
                    row.id(),
                    e.getClass().getSimpleName());
            sql.repair(
                    Change.to(Store::games, rows -> rows.setAside(row.channel().server(), form.kind(), row.id())));
            return Optional.empty();
        }
    }
}
