package pipsandpins.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Server;

/** The stored {@link PrivateBoard}s. */
public final class PrivateBoards {
    public static final Function<Store, PrivateBoards> PART = Sql.part(PrivateBoards::new);
    private static final String SELECT = "SELECT server, channel, id, game, opening FROM private_boards WHERE ";
    private static final String OF_PLAYER = "player = :player AND server LIKE :platform";
    /** How many of a player's boards a typed move is tried against. */
    private static final int MOST_CHOSEN = 5;

    private final Sql sql;

    private PrivateBoards(Sql sql) {
        this.sql = sql;
    }

    public void offer(String player, PrivateBoard board, Instant now) {
        sql.of(board.channel(), """
                INSERT INTO private_boards (server, player, id, channel, game, opening, opened_at, chosen_at)
                VALUES (:server, :player, :id, :channel, :game, :opening, :now, 0)
                ON CONFLICT (server, player, id) DO UPDATE SET opened_at = :now""")
                .bind("player", player)
                .bind("id", board.id())
                .bind("game", board.game())
                .bind("opening", board.opening())
                .bind("now", now)
                .run();
    }

    /** One of the boards in this private chat. */
    public Optional<PrivateBoard> find(Server chat, String id) {
        return in(chat, SELECT + OF_PLAYER + " AND id = :id").bind("id", id).first(PrivateBoards::board);
    }

    /** Those that take typed moves, the latest chosen first. */
    public List<PrivateBoard> chosen(Server chat) {
        return in(chat, SELECT + OF_PLAYER + " AND chosen_at > 0 ORDER BY chosen_at DESC LIMIT " + MOST_CHOSEN)
                .list(PrivateBoards::board);
    }

    public void choose(Server chat, String id, Instant now) {
        in(chat, "UPDATE private_boards SET chosen_at = :now WHERE " + OF_PLAYER + " AND id = :id")
                .bind("id", id)
                .bind("now", now)
                .run();
    }

    public void chooseNone(Server chat) {
        in(chat, "UPDATE private_boards SET chosen_at = 0 WHERE " + OF_PLAYER).run();
    }

    public void close(Server group, String player) {
        sql.of(group, "DELETE FROM private_boards WHERE server = :server AND player = :player")
                .bind("player", player)
                .run();
    }

    /** Some of the groups that have boards which were last opened before this. */
    public List<Server> withBoardsBefore(Instant time, int most) {
        return sql.of("SELECT server FROM private_boards WHERE opened_at < :time LIMIT :most")
                .bind("time", time)
                .bind("most", most)
                .list(row -> Server.ofKey(row.text("server")));
    }

    public void closeBefore(Server group, Instant time) {
        sql.of(group, "DELETE FROM private_boards WHERE server = :server AND opened_at < :time")
                .bind("time", time)
                .run();
    }

    private Sql.Statement in(Server chat, String statement) {
        return sql.of(statement)
                .bind("player", chat.platformId())
                .bind("platform", chat.platform().key() + ":%");
    }

    private static PrivateBoard board(Sql.Row row) {
        return new PrivateBoard(row.text("id"), Games.channel(row), row.text("game"), row.text("opening"));
    }
}
