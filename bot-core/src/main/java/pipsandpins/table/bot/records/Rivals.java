package pipsandpins.table.bot.records;

import java.util.Map;
import pipsandpins.chat.Server;
import pipsandpins.store.Sql;

/** How each two people have done in the dice games that they played together. */
public record Rivals(Sql sql, Server server) {
    private static final String ADDING = """
            ON CONFLICT (server, player, rival) DO UPDATE SET games = rivals.games + excluded.games,
                wins = rivals.wins + excluded.wins, rival_wins = rivals.rival_wins + excluded.rival_wins""";

    /** Counts a game for each two of these players. A higher standing finished ahead. */
    void add(Map<String, Integer> standings) {
        standings.forEach((player, own) -> standings.forEach((rival, theirs) -> {
            if (player.compareTo(rival) < 0) {
                sql.update(
                                server,
                                "INSERT INTO rivals (server, player, rival, games, wins, rival_wins) VALUES (:server, :player, :rival, 1, :won, :lost) "
                                        + ADDING)
                        .bind("player", player)
                        .bind("rival", rival)
                        .bind("won", own > theirs)
                        .bind("lost", own < theirs)
                        .execute();
            }
        }));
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
