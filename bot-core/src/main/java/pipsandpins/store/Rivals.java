package pipsandpins.store;

import java.time.Instant;
import pipsandpins.chat.Server;
import pipsandpins.table.Result;

/** How each two people have done in the dice games that they played together. */
record Rivals(Sql sql, Server server) {
    /** Pairs a result with those of its table that are stored already. */
    void add(String table, Instant finished, Result result) {
        sql.of(server, """
            INSERT INTO rivals (server, player, rival, games, wins, rival_wins)
            SELECT server, :player, player, 1, :won, won FROM dice_results
            WHERE server = :server AND finished_at = :finished AND table_id = :table AND player <> :player
            ON CONFLICT (server, player, rival) DO UPDATE SET games = rivals.games + 1,
                wins = rivals.wins + excluded.wins, rival_wins = rivals.rival_wins + excluded.rival_wins""")
                .bind("player", result.player())
                .bind("won", result.won())
                .bind("finished", finished)
                .bind("table", table)
                .run();
    }

    DiceResults.HeadToHead between(String me, String other) {
        return sql.of(server, """
            SELECT SUM(games), SUM(wins), SUM(rival_wins) FROM (
                SELECT games, wins, rival_wins FROM rivals WHERE server = :server AND player = :me AND rival = :other
                UNION ALL
                SELECT games, rival_wins, wins FROM rivals WHERE server = :server AND player = :other AND rival = :me) AS pair""")
                .bind("me", me)
                .bind("other", other)
                .first(row -> new DiceResults.HeadToHead(row.integer(1), row.integer(2), row.integer(3)))
                .orElseThrow();
    }

    void erase(String player) {
        sql.of(server, "DELETE FROM rivals WHERE server = :server AND :player IN (player, rival)")
                .bind("player", player)
                .run();
    }

    void recount() {
        sql.of(server, "DELETE FROM rivals WHERE server = :server").run();
        sql.of(server, """
            INSERT INTO rivals SELECT a.server, a.player, b.player, COUNT(*), SUM(a.won), SUM(b.won)
            FROM dice_results a
            JOIN dice_results b ON b.server = a.server AND b.finished_at = a.finished_at AND b.table_id = a.table_id AND b.id < a.id
            WHERE a.server = :server GROUP BY a.server, a.player, b.player""").run();
    }
}
