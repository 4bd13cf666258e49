package pipsandpins.coach.bot;

import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.statement.Update;
import pipsandpins.chat.Server;
import pipsandpins.coach.Grade;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;

/** One player's latest grades, and their puzzles. */
record CoachBook(Sql sql, Server server, String player) {
    /** The most grades, and the most puzzles, that are kept for one player. */
    static final int MOST_KEPT = 20;

    private static final String OWN = " WHERE server = :server AND player = :player";

    record Puzzle(String id, String game, String position) {}

    static Function<Store, CoachBook> of(Server server, String player) {
        return Sql.part(sql -> new CoachBook(sql, server, player));
    }

    void add(Grade grade, Instant now) {
        own("INSERT INTO grades (server, player, graded_at, grade) VALUES (:server, :player, :now, :grade) ON CONFLICT DO NOTHING")
                .bind("now", now)
                .bind("grade", grade)
                .execute();
        keepFirst("grades", "graded_at", "graded_at DESC");
    }

    /** Oldest first. */
    List<Grade> grades() {
        return sql.query(server, "SELECT grade FROM grades" + OWN + " ORDER BY graded_at")
                .bind("player", player)
                .mapTo(Grade.class)
                .list();
    }

    /** Adds a puzzle. Past the limit, the one with the least weight is deleted. */
    void add(String game, String position, double weight) {
        own("INSERT INTO puzzles (server, player, id, game, position, weight, tried_at) VALUES (:server, :player, :id, :game, :position, :weight, 0) ON CONFLICT DO NOTHING")
                .bind("id", Ids.of(game + " " + position))
                .bind("game", game)
                .bind("position", position)
                .bind("weight", weight)
                .execute();
        keepFirst("puzzles", "id", "weight DESC, id");
    }

    /** In the order in which they are set: the new ones by their weight, and then the missed ones. */
    List<Puzzle> puzzles() {
        return sql.query(server, "SELECT id, game, position FROM puzzles" + OWN + " ORDER BY tried_at, weight DESC, id")
                .bind("player", player)
                .mapTo(Puzzle.class)
                .list();
    }

    void solved(Puzzle puzzle) {
        own("DELETE FROM puzzles" + OWN + " AND id = :id")
                .bind("id", puzzle.id())
                .execute();
    }

    void missed(Puzzle puzzle, Instant now) {
        own("UPDATE puzzles SET tried_at = :now" + OWN + " AND id = :id")
                .bind("id", puzzle.id())
                .bind("now", now)
                .execute();
    }

    private void keepFirst(String table, String key, String order) {
        own("DELETE FROM %1$s%2$s AND %3$s NOT IN (SELECT %3$s FROM %1$s%2$s ORDER BY %4$s LIMIT %5$d)"
                        .formatted(table, OWN, key, order, MOST_KEPT))
                .execute();
    }

    private Update own(String statement) {
        return sql.update(server, statement).bind("player", player);
    }
}
