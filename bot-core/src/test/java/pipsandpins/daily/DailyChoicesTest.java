package pipsandpins.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.coach.Grade;
import pipsandpins.coach.Judgement;
import pipsandpins.coach.ReportCard;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;
import pipsandpins.dice100.Solver;
import pipsandpins.dice100.Strategy;
import pipsandpins.table.Level;
import pipsandpins.table.Move;

class DailyChoicesTest {
    @Test
    void holdingFrom19IsBestAndAThrowAboveThatCostsWhatItRisks() {
        assertThat(IntStream.rangeClosed(4, 60))
                .allMatch(stake ->
                        DailyChoices.cost(stake, stake >= 19) == 0 && DailyChoices.cost(stake, stake < 19) > 0);
        assertThat(DailyChoices.cost(36, false)).isCloseTo(11 - 200.0 / 36, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"EASY, CASUAL", "NORMAL, SOLID"})
    void theTwoDiceComputersGetTheirOwnGrades(Level level, Grade grade) {
        Random random = new Random(1);
        Dice dice = () -> new Die(1 + random.nextInt(6));
        ReportCard card = ReportCard.EMPTY;
        Game start = Game.start(new Rules(2, Rules.MAX_GOAL, false), 1);
        for (Game game = start; card.choices() < 5000; game = game.stake() == 0 ? start : game) {
            Move move = Strategy.choose(game, level, Solver::new);
            card = game.stake() == 0
                    ? card
                    : card.after(new Judgement("stake", DailyChoices.cost(game.stake(), move.equals(Move.HOLD))));
            game = game.play(move, dice);
        }
        assertThat(DailyChoices.YARDSTICK.grade(card)).contains(grade);
    }
}
