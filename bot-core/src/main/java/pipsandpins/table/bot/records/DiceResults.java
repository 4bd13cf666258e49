package pipsandpins.table.bot.records;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import pipsandpins.chat.Server;
import pipsandpins.store.RunningTotals;
import pipsandpins.store.Sql;
import pipsandpins.store.Store;
import pipsandpins.table.Result;
import pipsandpins.table.Story;
import pipsandpins.table.bot.game.ChannelTable;

/** One row for each person in each finished dice game. */
public final class DiceResults {
    public static final Function<Store, DiceResults> PART = Sql.part(DiceResults::new);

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
            double luck,
            @Nested("scores") Scores scores) {}

    /** The final scores of the games that were played to the end, in any company. */
    public record Scores(int games, long sum, int high) {
        double average() {
            return (double) sum / Math.max(1, games);
        }
    }

    /** The records in one game; 0 where none has been set. */
    public record Best(int fewestRounds, int bestTurn, int highScore) {}

    public record HeadToHead(int games, int mine, int theirs) {}

    private static final String STANDINGS = """
            SELECT player, game,
                COUNT(*) FILTER (WHERE company = 'PEOPLE') AS games,
                SUM(won) FILTER (WHERE company = 'PEOPLE') AS wins,
                SUM(won * forfeit) FILTER (WHERE company = 'PEOPLE') AS forfeits,
                SUM(won * 1.0 / winners - 1.0 / players) FILTER (WHERE company = 'PEOPLE') AS edge,
                COUNT(*) FILTER (WHERE company = 'COMPUTER') AS computer_games,
                SUM(won) FILTER (WHERE company = 'COMPUTER') AS computer_wins,
                MIN(rounds) AS fewest_rounds, MAX(best_turn) AS best_turn, SUM(luck) AS luck,
                COUNT(score) AS scores_games, SUM(score) AS scores_sum, MAX(score) AS scores_high
            FROM dice_results WHERE server = :server AND %s GROUP BY player, game""";

    private final Sql sql;

    DiceResults(Sql sql) {
        this.sql = sql;
    }

    /** {@code standing} is empty for a result that is not on the ladder. */
    void add(Server server, ChannelTable channelTable, Result result, Optional<Integer> standing, Instant finished) {
        Story story = new Story(channelTable.table());
        int seat = channelTable.table().indexOf(result.player());
        sql.update(server, """
                        INSERT INTO dice_results (server, player, game, table_id, finished_at, company, players, winners, won,
                          forfeit, rounds, best_turn, luck, score, comeback, bust, standing, hinted)
                        VALUES (:server, :player, :game, :table, :finished, :company, :players, :winners, :won, :forfeit,
                          NULLIF(:rounds, 0), NULLIF(:bestTurn, 0), :luck, NULLIF(:score, -1), :comeback, :bust,
                            NULLIF(:standing, :offLadder), :hinted)""")
                .bind("player", result.player())
                .bind("game", channelTable.table().game())
                .bind("table", channelTable.id())
                .bind("finished", finished)
                .bind("company", result.company())
                .bind("players", result.players())
                .bind("winners", result.winners())
                .bind("won", result.won())
                .bind("forfeit", result.forfeit())
                .bind("rounds", Objects.requireNonNullElse(result.rounds(), 0))
                .bind("bestTurn", Objects.requireNonNullElse(result.bestTurn(), 0))
                .bind("luck", result.luck())
                .bind("comeback", seat >= 0 && result.won() && !result.forfeit() ? story.worstDeficit(seat) : 0)
                .bind("bust", seat >= 0 ? story.worstBust(seat) : 0)
                .bind("score", Objects.requireNonNullElse(result.score(), -1))
                .bind("offLadder", Integer.MIN_VALUE)
                .bind("standing", standing.orElse(Integer.MIN_VALUE))
                .bind("hinted", channelTable.controls().hints().takenBy().contains(seat))
                .execute();
        runningTotals(server)
                .add(
                        result.player(),
                        totals -> Optional.of(totals.plus(channelTable.table().game(), result)));
    }

    public DiceTotals totals(Server server, String player) {
        return runningTotals(server).of(player, recount(server)).orElse(DiceTotals.NONE);
    }

    /** Everyone's figures of all time, in every game. */
    public List<Standing> ofAllTime(Server server) {
        return runningTotals(server).all(recount(server)).values().stream()
                .flatMap(totals -> totals.byGame().stream())
                .toList();
    }

    public List<Standing> standings(Server server, String game, Instant since, Instant until) {
        return standings(server, "game = :game AND finished_at >= :since AND finished_at < :until")
                .bind("game", game)
                .bind("since", since)
                .bind("until", until)
                .mapTo(Standing.class)
                .list();
    }

    List<Standing> of(Server server, String player) {
        return standings(server, "player = :player")
                .bind("player", player)
                .mapTo(Standing.class)
                .list();
    }

    Best serverBest(Server server, String game) {
        return sql.query(server, """
                        SELECT
                          (SELECT MIN(rounds) FROM dice_results WHERE server = :server AND game = :game AND rounds IS NOT NULL) AS fewest_rounds,
                          (SELECT MAX(best_turn) FROM dice_results WHERE server = :server AND game = :game AND best_turn IS NOT NULL) AS best_turn,
                          (SELECT MAX(score) FROM dice_results WHERE server = :server AND game = :game AND score IS NOT NULL) AS high_score""").bind("game", game).mapTo(Best.class).one();
    }

    Best personalBest(Server server, String game, String player) {
        return totals(server, player)
                .in(game)
                .map(standing -> new Best(
                        standing.fewestRounds(),
                        standing.bestTurn(),
                        standing.scores().high()))
                .orElse(new Best(0, 0, 0));
    }

    /** Whether each game against people was won, oldest first. */
    public List<Boolean> outcomes(Server server, String player) {
        return sql.query(
                        server,
                        "SELECT won FROM dice_results WHERE server = :server AND player = :player AND company = 'PEOPLE' ORDER BY id")
                .bind("player", player)
                .mapTo(Boolean.class)
                .list();
    }

    public HeadToHead headToHead(Server server, String me, String other) {
        return new Rivals(sql, server).between(me, other);
    }

    private RunningTotals<DiceTotals> runningTotals(Server server) {
        return new RunningTotals<>(sql, server, "dice", DiceTotals.class);
    }

    private RunningTotals.Recount<DiceTotals> recount(Server server) {
        return RunningTotals.Recount.by(player -> DiceTotals.of(of(server, player), outcomes(server, player)));
    }

    private Query standings(Server server, String condition) {
        return sql.query(server, STANDINGS.replace("%s", condition));
    }
}
