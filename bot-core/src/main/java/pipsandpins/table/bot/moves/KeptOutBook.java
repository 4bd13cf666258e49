package pipsandpins.table.bot.moves;

import java.util.List;
import java.util.function.Function;
import pipsandpins.chat.Server;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;

/** The stored keep-outs. One whose player has been erased holds by a mark that names nobody. */
public record KeptOutBook(Sql sql) {
    public static final Function<Store, KeptOutBook> PART = Sql.part(KeptOutBook::new);

    /** Few enough that countless ids share them, and enough that two in one server will not. */
    private static final int MARK_LENGTH = 4;

    /** Of a player's {@linkplain Ids#of hash}, as buttons carry it, or of a mark itself. */
    private static String mark(String hash) {
        return hash.substring(Math.max(0, hash.length() - MARK_LENGTH));
    }

    public boolean holds(Server server, String player) {
        return players(server).contains(player) || marks(server).contains(mark(Ids.of(player)));
    }

    List<String> players(Server server) {
        return sql.query(server, "SELECT player FROM kept_out WHERE server = :server ORDER BY player")
                .mapTo(String.class)
                .list();
    }

    List<String> marks(Server server) {
        return sql.query(server, "SELECT mark FROM kept_out_erased WHERE server = :server ORDER BY mark")
                .mapTo(String.class)
                .list();
    }

    void add(Server server, String player) {
        sql.update(server, "INSERT INTO kept_out (server, player) VALUES (:server, :player) ON CONFLICT DO NOTHING")
                .bind("player", player)
                .execute();
    }

    void lift(Server server, String hash) {
        players(server).stream()
                .filter(player -> Ids.of(player).equals(hash))
                .forEach(
                        player -> sql.update(server, "DELETE FROM kept_out WHERE server = :server AND player = :player")
                                .bind("player", player)
                                .execute());
        sql.update(server, "DELETE FROM kept_out_erased WHERE server = :server AND mark = :mark")
                .bind("mark", mark(hash))
                .execute();
    }

    /** Call it before the player's rows are erased. */
    public void outlastErasure(Server server, String player) {
        sql.update(
                        server,
                        "INSERT INTO kept_out_erased (server, mark) SELECT server, :mark FROM kept_out WHERE server = :server AND player = :player ON CONFLICT DO NOTHING")
                .bind("mark", mark(Ids.of(player)))
                .bind("player", player)
                .execute();
    }
}
