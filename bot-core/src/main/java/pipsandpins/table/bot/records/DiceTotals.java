package pipsandpins.table.bot.records;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.table.Result;

/**
 * One player's dice results of all time.
 *
 * @param streak the latest wins in a row against people, in any game
 */
public record DiceTotals(List<DiceResults.Standing> byGame, int streak, int longestStreak) {
    static final DiceTotals NONE = new DiceTotals(List.of(), 0, 0);

    static DiceTotals of(List<DiceResults.Standing> byGame, List<Boolean> outcomes) {
        DiceTotals totals = new DiceTotals(byGame, 0, 0);
        for (boolean won : outcomes) {
            totals = totals.after(won);
        }
        return totals;
    }

    Optional<DiceResults.Standing> in(String game) {
        return byGame.stream().filter(standing -> standing.game().equals(game)).findFirst();
    }

    DiceTotals plus(String game, Result result) {
        DiceResults.Standing one = standing(game, result);
        DiceTotals next = new DiceTotals(
                Stream.concat(
                                byGame.stream()
                                        .filter(standing -> !standing.game().equals(game)),
                                Stream.of(in(game).map(earlier -> sum(earlier, one))
                                        .orElse(one)))
                        .toList(),
                streak,
                longestStreak);
        return result.company() == Result.Company.PEOPLE ? next.after(result.won()) : next;
    }

    private DiceTotals after(boolean won) {
        int now = won ? streak + 1 : 0;
        return new DiceTotals(byGame, now, Math.max(longestStreak, now));
    }

    private static DiceResults.Standing standing(String game, Result result) {
        int people = result.company() == Result.Company.PEOPLE ? 1 : 0;
        int computer = result.company() == Result.Company.COMPUTER ? 1 : 0;
        int won = result.won() ? 1 : 0;
        int score = requireNonNullElse(result.score(), 0);
        return new DiceResults.Standing(
                result.player(),
                game,
                people,
                people * won,
                result.forfeit() ? people * won : 0,
                people == 0 ? 0 : (double) won / result.winners() - 1.0 / result.players(),
                computer,
                computer * won,
                requireNonNullElse(result.rounds(), 0),
                requireNonNullElse(result.bestTurn(), 0),
                result.luck(),
                new DiceResults.Scores(result.score() == null ? 0 : 1, score, score));
    }

    private static DiceResults.Standing sum(DiceResults.Standing a, DiceResults.Standing b) {
        return new DiceResults.Standing(
                a.player(),
                a.game(),
                a.games() + b.games(),
                a.wins() + b.wins(),
                a.forfeits() + b.forfeits(),
                a.edge() + b.edge(),
                a.computerGames() + b.computerGames(),
                a.computerWins() + b.computerWins(),
                IntStream.of(a.fewestRounds(), b.fewestRounds())
                        .filter(rounds -> rounds > 0)
                        .min()
                        .orElse(0),
                Math.max(a.bestTurn(), b.bestTurn()),
                a.luck() + b.luck(),
                new DiceResults.Scores(
                        a.scores().games() + b.scores().games(),
                        a.scores().sum() + b.scores().sum(),
                        Math.max(a.scores().high(), b.scores().high())));
    }
}
