package pipsandpins.yatzy.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pipsandpins.bot.DiceGames;
import pipsandpins.coach.ReportCard;
import pipsandpins.dice.Secret;
import pipsandpins.table.Level;
import pipsandpins.yatzy.SixBoxes;

class DailyYatzyTest {
    private static final YatzyGame GAME = (YatzyGame) DiceGames.ALL.named("yatzy");
    private static final DailyYatzy DAILY = new DailyYatzy(GAME);

    @ParameterizedTest
    @EnumSource(Level.class)
    void theYardstickIsWhatTheComputersGiveAway(Level level) {
        Random random = new Random(1);
        double cost = 0;
        int choices = 0;
        for (int day = 0; day < 400; day++) {
            ReportCard card =
                    SixBoxRound.byComputer(GAME, Secret.draw(random), level).card();
            cost += card.cost();
            choices += card.choices();
        }
        assertThat(cost / choices)
                .isCloseTo(
                        switch (level) {
                            case EASY -> DAILY.yardstick().easy();
                            case NORMAL -> DAILY.yardstick().normal();
                            case PERFECT -> 0;
                        },
                        withinPercentage(5));
    }

    @Property(tries = 50, seed = "1")
    void aRoundIsReadBackFromItsMoves(@ForAll long seed, @ForAll Level level) {
        Secret secret = Secret.draw(new Random(seed));
        SixBoxRound round = SixBoxRound.byComputer(GAME, secret, level);
        assertThat(round.parts()).hasSize(SixBoxes.TURNS);
        assertThat(DAILY.after(secret, round.moves())).isEqualTo(round);
    }
}
