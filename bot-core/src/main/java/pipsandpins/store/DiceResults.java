package pipsandpins.store;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jdbi.v3.core.Handle;
import pipsandpins.chat.Server;
import pipsandpins.table.Result;

/** One row for each person in each finished dice game. */
public final class DiceResults {
    /**
     * One player's figures in one game over a period. A record that was never set is 0.
     *
     * @param games against people, as are {@code wins}, {@code forfeits} and {@code edge}
     * @param edge wins above the 1/n expected in a game of n, a shared win counting by its share
     */
    public record Standing(
            String player,
            String game,
            int games,
            int wins,
            int forfeits,
            double edge,
            int computerGames,
            int computerWins,
            int fewestRounds,
            int bestTurn,
            double luck) {}

    /** The marks to beat; 0 where there is none. */
    public record Best(int fewestRounds, int bestTurn) {}

    public record HeadToHead(int games, int mine, int theirs) {}

    private static final String STANDINGS = """
      SELECT player, game,
        COUNT(*) FILTER (WHERE company = 'PEOPLE'),
        SUM(won) FILTER (WHERE company = 'PEOPLE'),
        SUM(won * forfeit) FILTER (WHERE company = 'PEOPLE'),
        SUM(won * 1.0 / winners - 1.0 / players) FILTER (WHERE company = 'PEOPLE'),
        COUNT(*) FILTER (WHERE company = 'COMPUTER'),
        SUM(won) FILTER (WHERE company = 'COMPUTER'),
        MIN(rounds), MAX(best_turn), SUM(luck)
      FROM dice_results WHERE server = ? AND %s GROUP BY player, game""";

    private final Handle handle;

    DiceResults(Handle handle) {
        this.handle = handle;
    }

    public void add(Server server, Sitting sitting, Result result, Instant finished) {
        handle.execute(
                """
        INSERT INTO dice_results (server, player, game, table_id, finished_at, company, players, winners, won, forfeit, rounds, best_turn, luck)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULLIF(?, 0), NULLIF(?, 0), ?)""",
                server.key(),
                result.player(),
                sitting.table().game(),
                sitting.id(),
                finished.toEpochMilli(),
                result.company().name(),
                result.players(),
                result.winners(),
                result.won() ? 1 : 0,
                result.forfeit() ? 1 : 0,
                Objects.requireNonNullElse(result.rounds(), 0),
                Objects.requireNonNullElse(result.bestTurn(), 0),
                result.luck());
    }

    public List<Standing> standings(Server server, Instant since) {
        return standings("finished_at >= ?", server.key(), since.toEpochMilli());
    }

    public List<Standing> of(Server server, String player) {
        return standings("player = ?", server.key(), player);
    }

    public Best serverBest(Server server, String game) {
        return handle.select("""
        SELECT (SELECT MIN(rounds) FROM dice_results WHERE server = ? AND game = ? AND rounds IS NOT NULL),
          (SELECT MAX(best_turn) FROM dice_results WHERE server = ? AND game = ? AND best_turn IS NOT NULL)""", server.key(), game, server.key(), game)
                .map((row, context) -> new Best(row.getInt(1), row.getInt(2)))
                .one();
    }

    public Best personalBest(Server server, String game, String player) {
        return of(server, player).stream()
                .filter(standing -> standing.game().equals(game))
                .map(standing -> new Best(standing.fewestRounds(), standing.bestTurn()))
                .findFirst()
                .orElse(new Best(0, 0));
    }

    /** Whether each game against people was won, oldest first. */
    public List<Boolean> outcomes(Server server, String player) {
        return handle.select(
                        "SELECT won FROM dice_results WHERE server = ? AND player = ? AND company = 'PEOPLE' ORDER BY id",
                        server.key(),
                        player)
                .map((row, context) -> row.getInt(1) == 1)
                .list();
    }

    public HeadToHead headToHead(Server server, String me, String other) {
        return handle.select("""
        SELECT COUNT(*), SUM(mine), SUM(theirs) FROM (
          SELECT SUM(won) FILTER (WHERE player = ?) AS mine, SUM(won) FILTER (WHERE player = ?) AS theirs
          FROM dice_results WHERE server = ? AND player IN (?, ?) GROUP BY table_id HAVING COUNT(*) = 2) AS shared""", me, other, server.key(), me, other)
                .map((row, context) -> new HeadToHead(row.getInt(1), row.getInt(2), row.getInt(3)))
                .one();
    }

    private List<Standing> standings(String condition, Object... values) {
        return handle.select(STANDINGS.replace("%s", condition), values)
                .map((row, context) -> new Standing(
                        row.getString(1),
                        row.getString(2),
                        row.getInt(3),
                        row.getInt(4),
                        row.getInt(5),
                        row.getDouble(6),
                        row.getInt(7),
                        row.getInt(8),
                        row.getInt(9),
                        row.getInt(10),
                        row.getDouble(11)))
                .list();
    }
}
