package pipsandpins.dice100;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.dice.Dice;
import pipsandpins.table.Level;
import pipsandpins.table.Move;

class StrategyTest {
    @ParameterizedTest
    @CsvSource({"NORMAL, 19, false", "NORMAL, 20, true", "EASY, 49, false", "EASY, 50, true"})
    void inPigANormalComputerHoldsAtTwentyAndAnEasyOneAtFifty(Level level, int stake, boolean holds) {
        Game game = Game.start(new Rules(1, 100, false), 2).roll(Dice.showing(2 + stake % 2));
        while (game.stake() < stake) {
            game = game.roll(Dice.showing(2));
        }
        assertThat(Strategy.choose(game, level, Solver::new)).isEqualTo(holds ? Move.HOLD : Move.ROLL);
    }

    /** A throw gains 8 with a chance of 25/36, and risks the stake with 11/36, which evens out at 18. */
    @ParameterizedTest
    @CsvSource({"5, false", "6, true"})
    void withTwoDiceANormalComputerHoldsAtEighteen(int lastFace, boolean holds) {
        Game game =
                Game.start(new Rules(2, 100, false), 2).roll(Dice.showing(4, 4)).roll(Dice.showing(4, lastFace));
        assertThat(Strategy.choose(game, Level.NORMAL, Solver::new)).isEqualTo(holds ? Move.HOLD : Move.ROLL);
    }
}
