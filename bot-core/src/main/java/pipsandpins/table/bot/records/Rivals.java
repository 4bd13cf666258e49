package pipsandpins.table.bot.records;

import java.time.Instant;
import pipsandpins.chat.Server;
import pipsandpins.store.Sql;
import pipsandpins.table.Result;

/** How each two people have done in the dice games that they played together. */
public record Rivals(Sql sql, Server server) {
    private static final String ADDING = """
            ON CONFLICT (server, player, rival) DO UPDATE SET games = rivals.games + excluded.games,
                wins = rivals.wins + excluded.wins, rival_wins = rivals.rival_wins + excluded.rival_wins""";

    /** Pairs a result with those of its table that are stored already. */
    void add(String table, Instant finished, Result result) {
        sql.update(server, """
            INSERT INTO rivals (server, player, rival, games, wins, rival_wins)
            SELECT server, :player, player, 1, :won, won FROM dice_results
            WHERE server = :server AND finished_at = :finished AND table_id = :table AND player <> :player
            """ + ADDING)
                .bind("player", result.player())
                .bind("won", result.won())
                .bind("finished", finished)
                .bind("table", table)
                .execute();
    }

    DiceResults.HeadToHead between(String me, String other) {
        return sql.query(server, """
            SELECT SUM(games) AS games, SUM(wins) AS mine, SUM(rival_wins) AS theirs FROM (
                SELECT games, wins, rival_wins FROM rivals WHERE server = :server AND player = :me AND rival = :other
                UNION ALL
                SELECT games, rival_wins, wins FROM rivals WHERE server = :server AND player = :other AND rival = :me) AS pair""")
                .bind("me", me)
                .bind("other", other)
                .mapTo(DiceResults.HeadToHead.class)
                .one();
    }

    /** Deletes the rows in which they are someone else's rival. */
    public void eraseAsRival(String player) {
        sql.update(server, "DELETE FROM rivals WHERE server = :server AND rival = :player")
                .bind("player", player)
                .execute();
    }

    /** Adds another server's figures to this one's. */
    public void addThoseOf(Server other) {
        sql.update(server, """
                INSERT INTO rivals (server, player, rival, games, wins, rival_wins)
                SELECT :server, player, rival, games, wins, rival_wins FROM rivals WHERE server = :other
                """ + ADDING).bind("other", other).execute();
    }
}
