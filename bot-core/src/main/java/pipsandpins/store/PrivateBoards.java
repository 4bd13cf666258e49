package pipsandpins.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;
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
        sql.update(board.channel(), """
                INSERT INTO private_boards (server, player, id, channel, game, opening, opened_at, chosen_at)
                VALUES (:server, :player, :id, :channel, :game, :opening, :now, 0)
                ON CONFLICT (server, player, id) DO UPDATE SET opened_at = :now, opening = :opening""")
                .bind("player", player)
                .bind("id", board.id())
                .bind("game", board.game())
                .bind("opening", board.opening())
                .bind("now", now)
                .execute();
    }

    /** One of the boards in this private chat. */
    public Optional<PrivateBoard> find(Server chat, String id) {
        return sql.query(SELECT + OF_PLAYER + " AND id = :id")
                .bindMap(ownerOf(chat))
                .bind("id", id)
                .mapTo(PrivateBoard.class)
                .findFirst();
    }

    /** Those that take typed moves, the latest chosen first. */
    public List<PrivateBoard> chosen(Server chat) {
        return sql.query(SELECT + OF_PLAYER + " AND chosen_at > 0 ORDER BY chosen_at DESC LIMIT " + MOST_CHOSEN)
                .bindMap(ownerOf(chat))
                .mapTo(PrivateBoard.class)
                .list();
    }

    public void choose(Server chat, String id, Instant now) {
        sql.update("UPDATE private_boards SET chosen_at = :now WHERE " + OF_PLAYER + " AND id = :id")
                .bindMap(ownerOf(chat))
                .bind("id", id)
                .bind("now", now)
                .execute();
    }

    public void chooseNone(Server chat) {
        sql.update("UPDATE private_boards SET chosen_at = 0 WHERE " + OF_PLAYER)
                .bindMap(ownerOf(chat))
                .execute();
    }

    public void close(Server group, String player) {
        sql.update(group, "DELETE FROM private_boards WHERE server = :server AND player = :player")
                .bind("player", player)
                .execute();
    }

    public void close(Server group, String player, String id) {
        sql.update(group, "DELETE FROM private_boards WHERE server = :server AND player = :player AND id = :id")
                .bind("player", player)
                .bind("id", id)
                .execute();
    }

    /** Some of the groups that have boards which were last opened before this. */
    public List<Server> withBoardsBefore(Instant time, int most) {
        return sql.query("SELECT server FROM private_boards WHERE opened_at < :time LIMIT :most")
                .bind("time", time)
                .bind("most", most)
                .mapTo(Server.class)
                .list();
    }

    public void closeBefore(Server group, Instant time) {
        sql.update(group, "DELETE FROM private_boards WHERE server = :server AND opened_at < :time")
                .bind("time", time)
                .execute();
    }

    private static Map<String, String> ownerOf(Server chat) {
        return Map.of("player", chat.platformId(), "platform", chat.platform().key() + ":%");
    }
}
