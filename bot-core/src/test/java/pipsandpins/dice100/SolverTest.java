package pipsandpins.dice100;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Cases;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;
import pipsandpins.table.Decision;
import pipsandpins.table.Level;
import pipsandpins.table.Move;

class SolverTest {
    /** Not shared between tests, so that each one runs the solver. */
    private final Map<Rules, Solver> solved = new HashMap<>();

    private Solver solver(int dice, int goal) {
        return solved.computeIfAbsent(new Rules(dice, goal, false), Solver::new);
    }

    static List<List<String>> odds() {
        return Cases.rows("dice100-odds.tsv");
    }

    @ParameterizedTest
    @MethodSource("odds")
    void matchesTheReferencePositions(List<String> row) {
        int[] n = row.stream().limit(5).mapToInt(Integer::parseInt).toArray();
        Advice advice = solver(n[0], n[1]).advise(n[2], List.of(n[3]), n[4]);
        assertThat(advice.shouldHold() ? "hold" : "roll").isEqualTo(row.get(5));
        assertThat(advice.best()).isCloseTo(Double.parseDouble(row.get(6)), within(1e-6));
    }

    /** Pig's 0.5306 is published in Neller and Presser, UMAP Journal 25(1), 2004. */
    @ParameterizedTest
    @CsvSource({
        "5,100,0.529389,13.529262",
        "1,100,0.530593,12.545232",
        "2,30,0.561419,4.299161",
        "2,100,0.529895,12.847853",
        "3,100,0.528910,13.199619",
        "5,200,0.521347,26.010775"
    })
    void knowsTheStartersChanceAndTheRoundsAlone(int dice, int goal, double starter, double rounds) {
        assertThat(solver(dice, goal).winChance(0, 0)).isCloseTo(starter, within(1e-6));
        assertThat(solver(dice, goal).roundsAlone(0)).isCloseTo(rounds, within(1e-6));
        assertThat(solver(dice, goal).advise(0, List.of(), 0).best()).isCloseTo(1 - rounds, within(1e-6));
    }

    @Property(seed = "1", tries = 12)
    void agreesWithValueIterationEverywhere(
            @ForAll @IntRange(min = 1, max = 6) int dice, @ForAll @IntRange(min = 10, max = 50) int goal) {
        double[][] expected = ValueIteration.solve(dice, goal);
        for (int me = 0; me < goal; me++) {
            for (int opponent = 0; opponent < goal; opponent++) {
                assertThat(solver(dice, goal).winChance(me, opponent)).isCloseTo(expected[me][opponent], within(1e-7));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 6})
    @Timeout(60)
    void solvesTheLongestGames(int dice) {
        assertThat(solver(dice, 250).winChance(0, 0)).isBetween(0.5, 0.53);
        assertThat(solver(dice, 250).advise(0, List.of(249, 249), 12).best()).isBetween(0.0, 0.001);
    }

    @Test
    void estimatesTheFirstOfThreeSeatsNearTheFullSolution() {
        assertThat(solver(5, 100).advise(0, List.of(0, 0), 0).best()).isCloseTo(0.364, within(0.03));
    }

    @Test
    void aReviewCountsBestChoicesAndFindsTheCostliestSlip() {
        Decision timid = new Decision(0, 0, List.of(0), 2, true);
        Review review = Review.of(
                List.of(new Decision(0, 0, List.of(0), 2, false), new Decision(0, 0, List.of(0), 18, true), timid),
                solver(1, 100));
        assertThat(List.of(review.decisions(), review.best())).containsExactly(3, 1);
        assertThat(review.slip().orElseThrow().decision()).isEqualTo(timid);
    }

    @ParameterizedTest
    @CsvSource({
        "1,false,PERFECT,NORMAL",
        "1,false,NORMAL,EASY",
        "5,false,NORMAL,EASY",
        "5,true,PERFECT,NORMAL",
        "5,true,NORMAL,EASY"
    })
    @Tag("tournament")
    void aHigherLevelWinsMoreOften(int count, boolean pick, Level better, Level worse) {
        Random random = new Random(7);
        int games = 4000;
        int wins = 0;
        for (int i = 0; i < games; i++) {
            Game game = Game.start(new Rules(count, 100, pick), 2);
            while (!game.over()) {
                game = game.play(
                        Strategy.choose(game, game.turn() == i % 2 ? better : worse, rules -> solver(count, 100)),
                        () -> new Die(random.nextInt(6) + 1));
            }
            wins += game.winner().orElseThrow() == i % 2 ? 1 : 0;
        }
        assertThat((double) wins / games).isGreaterThan(0.52);
    }

    @Test
    void pickIsNotSolvedButThrowsOneDieWhenThatIsSureToWin() {
        assertThatThrownBy(() -> new Solver(new Rules(5, 100, true))).isInstanceOf(IllegalArgumentException.class);
        // 21 at stake, and at least 20 more after throwing the 3 again.
        assertThat(IntStream.of(41, 42)
                        .mapToObj(goal -> Strategy.choose(
                                Game.start(new Rules(5, goal, true), 1).roll(Dice.showing(4, 3, 4, 5, 5)),
                                Level.PERFECT,
                                Solver::new)))
                .containsExactly(new Move.Roll(List.of(1)), new Move.Roll(List.of(0, 1)));
    }
}
