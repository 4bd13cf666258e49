package pipsandpins.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.chat.Server;

/**
 * Every bowling result. An entry is what was recorded together: one command, one lane game or one import. Reads go
 * through the view {@code bowled}, which hides an import until all of it is in.
 */
public final class BowlingBook {
    public record Row(long id, Bowled bowled) {}

    private static final String SELECT =
            "SELECT id, player, day, night, format, summary, games, pins, high, series, balls FROM bowled WHERE server = ? ";
    private final Handle handle;

    BowlingBook(Handle handle) {
        this.handle = handle;
    }

    /** Records games. The author, who may undo them, is empty where nobody may. */
    public void add(Server server, String entry, String author, List<Bowled> games) {
        if (games.isEmpty()) {
            return;
        }
        try (PreparedBatch batch = handle.prepareBatch("""
        INSERT INTO bowling_games (server, entry, author, player, day, night, format, summary, games, pins, high, series, balls)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""")) {
            for (Bowled game : games) {
                batch.add(
                        server.key(),
                        entry,
                        author,
                        game.player(),
                        Objects.toString(game.day(), ""),
                        game.night(),
                        game.format().name(),
                        game.summary() ? 1 : 0,
                        game.games(),
                        game.pins(),
                        game.high(),
                        game.series(),
                        game.balls());
            }
            batch.execute();
        }
    }

    /** Visits a server's results bowler by bowler, each in the order bowled. */
    public void forEach(Server server, Consumer<Row> visitor) {
        handle.select(SELECT + "ORDER BY player, day, id", server.key())
                .map((row, context) -> row(row))
                .forEach(visitor);
    }

    /** One bowler's results in the order bowled. */
    public List<Row> of(Server server, String player) {
        return handle.select(SELECT + "AND player = ? ORDER BY day, id", server.key(), player)
                .map((row, context) -> row(row))
                .list();
    }

    public Optional<Row> withId(Server server, long id) {
        return handle.select(SELECT + "AND id = ?", server.key(), id)
                .map((row, context) -> row(row))
                .findOne();
    }

    /** The server's best traditional game, or 0. */
    public int serverHigh(Server server) {
        return handle.select(
                        "SELECT high FROM bowled WHERE server = ? AND format = 'TRADITIONAL' ORDER BY high DESC LIMIT 1",
                        server.key())
                .mapTo(int.class)
                .findOne()
                .orElse(0);
    }

    public int personalHigh(Server server, String player) {
        // The concatenation keeps SQLite from walking the whole server's index of high games.
        return handle.select(
                        "SELECT COALESCE(MAX(high), 0) FROM bowled WHERE server = ? AND player = ? AND format || '' = 'TRADITIONAL'",
                        server.key(),
                        player)
                .mapTo(int.class)
                .one();
    }

    public Optional<String> author(Server server, String entry) {
        return handle.select(
                        "SELECT author FROM bowling_games WHERE entry = ? AND server = ? LIMIT 1", entry, server.key())
                .mapTo(String.class)
                .findOne();
    }

    public void remove(Server server, String entry) {
        handle.execute("DELETE FROM bowling_games WHERE entry = ? AND server = ?", entry, server.key());
    }

    public void remove(long id) {
        handle.execute("DELETE FROM bowling_games WHERE id = ?", id);
    }

    private static Row row(ResultSet row) throws SQLException {
        String day = row.getString(3);
        return new Row(
                row.getLong(1),
                new Bowled(
                        row.getString(2),
                        day.isEmpty() ? null : LocalDate.parse(day),
                        row.getString(4),
                        Format.valueOf(row.getString(5)),
                        row.getInt(6) == 1,
                        row.getInt(7),
                        row.getInt(8),
                        row.getInt(9),
                        row.getInt(10),
                        row.getString(11)));
    }
}
