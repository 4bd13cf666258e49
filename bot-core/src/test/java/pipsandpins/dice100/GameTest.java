package pipsandpins.dice100;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;

class GameTest {
    private static final Game TWO = Game.start(Rules.STANDARD, 2);
    private static final Game PICK = Game.start(new Rules(5, 100, true), 2).roll(Dice.showing(4, 2, 6, 3, 5));

    @Test
    void aRoundIsWorthItsSumUnlessItHoldsAOne() {
        assertThat(Round.of(2, 3, 4, 5, 6).points()).isEqualTo(20);
        assertThat(Round.of(6, 6, 1, 6, 6).points()).isZero();
    }

    @Test
    void aRoundThrowsAllDiceOrOnlyThoseChosen() {
        assertThat(Round.of(2, 3, 4).roll(Dice.showing(6, 5, 6))).isEqualTo(Round.of(6, 5, 6));
        assertThat(Round.of(2, 3, 4).roll(Dice.showing(6, 5), List.of(2, 0))).isEqualTo(Round.of(6, 3, 5));
    }

    @Test
    void holdingBanksTheTurnAndPassesIt() {
        Game game = TWO.roll(Dice.showing(2, 3, 4, 5, 6))
                .roll(Dice.showing(2, 2, 2, 2, 2))
                .hold();
        assertThat(game.totals()).containsExactly(30, 0);
        assertThat(List.of(game.turn(), game.round(), game.stake())).containsExactly(1, 2, 0);
    }

    @Test
    void aOneWipesTheTurnWhichStillCountsAsARound() {
        Game game = TWO.roll(Dice.showing(2, 3, 4, 5, 6)).roll(Dice.showing(6, 6, 1, 6, 6));
        assertThat(game.totals()).containsExactly(0, 0);
        assertThat(List.of(game.turn(), game.round(), game.latest().points())).containsExactly(1, 2, 20);
    }

    @Test
    void reachingTheGoalWinsAtOnce() {
        Game game =
                Game.start(new Rules(2, 10, false), 2).roll(Dice.showing(1, 2)).roll(Dice.showing(5, 5));
        assertThat(game.winner()).contains(1);
        assertThat(game.round()).isEqualTo(2);
        assertThat(game.objection(Move.ROLL)).contains(Objection.GAME_OVER);
        assertThat(game.reset()).isEqualTo(Game.start(new Rules(2, 10, false), 2));
    }

    @Test
    void aTurnOpensWithAThrowOfAllDice() {
        assertThat(TWO.objection(Move.HOLD)).contains(Objection.THROW_FIRST);
        assertThat(TWO.objection(new Move.Roll(List.of(0)))).contains(Objection.ALL_DICE_ONLY);
        assertThat(PICK.reset().objection(new Move.Roll(List.of(0)))).contains(Objection.THROW_FIRST);
        assertThatThrownBy(TWO::hold).hasMessage("THROW_FIRST");
    }

    @ParameterizedTest
    @CsvSource({"0,100,1", "7,100,1", "5,9,1", "5,251,1", "5,100,0", "5,100,13"})
    void refusesSettingsOutsideTheRules(int dice, int goal, int players) {
        assertThatThrownBy(() -> Game.start(new Rules(dice, goal, false), players))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void pickAddsAllDiceShowingAndBanksAfterOneDie() {
        Game two = PICK.play(PICK.rollLowest(2), Dice.showing(6, 6));
        assertThat(two.latest().lastHand()).isEqualTo(Die.of(4, 6, 6, 6, 5));
        assertThat(two.stake()).isEqualTo(47);
        assertThat(two.play(two.rollLowest(1), Dice.showing(2)).totals()).containsExactly(72, 0);
    }

    @Test
    void pickNeedsFewerDiceEachTime() {
        Game two = PICK.play(PICK.rollLowest(2), Dice.showing(6, 6));
        assertThat(two.objection(two.rollLowest(2))).contains(Objection.PICK_FEWER);
        assertThat(PICK.objection(Move.ROLL)).contains(Objection.PICK_FEWER);
        assertThat(PICK.objection(new Move.Roll(List.of(5)))).contains(Objection.NO_SUCH_DIE);
        assertThat(PICK.objection(new Move.Roll(List.of(0, 1, 2, 4)))).isEmpty();
    }

    @Test
    void luckIsZeroOnAverage() {
        Game pig = Game.start(new Rules(1, 100, false), 1).roll(Dice.showing(5));
        assertThat(meanLuck(pig, Move.ROLL)).isCloseTo(0, within(1e-9));
        assertThat(meanLuck(PICK, PICK.rollLowest(1))).isCloseTo(0, within(1e-9));
        Game pair = Game.start(new Rules(2, 100, false), 1).roll(Dice.showing(4, 5));
        assertThat(IntStream.range(0, 36)
                        .mapToDouble(way -> pair.roll(Dice.showing(1 + way / 6, 1 + way % 6))
                                .latest()
                                .luck())
                        .average()
                        .orElseThrow())
                .isCloseTo(pair.latest().luck(), within(1e-9));
        assertThat(pig.latest().luck()).isCloseTo(5 - 20.0 / 6, within(1e-9));
    }

    private static double meanLuck(Game game, Move oneDie) {
        return IntStream.rangeClosed(1, 6)
                .mapToDouble(
                        face -> game.play(oneDie, Dice.showing(face)).latest().luck()
                                - game.latest().luck())
                .average()
                .orElseThrow();
    }

    @Test
    void oneCanPlayAloneButNotAnotherGamesMove() {
        assertThat(TWO.fewestPlayers()).isOne();
        assertThat(TWO.objection(new Move.Own() {})).contains(Objection.NOT_ALLOWED);
    }
}
