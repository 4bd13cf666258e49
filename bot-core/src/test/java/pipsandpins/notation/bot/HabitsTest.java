package pipsandpins.notation.bot;

import static org.assertj.core.api.Assertions.assertThat;

import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.ChatTest;
import pipsandpins.notation.Habit;
import pipsandpins.notation.Message;
import pipsandpins.notation.Odds;
import pipsandpins.notation.Roll;

/** Rolls as the users of other rollers write them. */
class HabitsTest extends ChatTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "d20 fördel ~ 13.825",
                "ulempe d20 ~ 7.175",
                "2d20 lowest ~ 7.175",
                "2T20+1 Högsta ~ 14.825",
                "d20 highest ~ 10.5",
                "2d20 # lowest ~ 21",
                "d00 ~ 50.5",
                "2к6 ~ 7",
                "2Д6 ~ 7",
                "4d6-L ~ 12.2446",
                "4d6 - H + 1 ~ 9.7554",
                "4d6 adv ~ 15.9334",
                "4d6+1 dis ~ 13.0666",
                "max(1,d4-1) ~ 1.75",
                "min(d4, 2) ~ 1.75",
                "floor(d6/2) ~ 1.5",
                "ceil(d6/2) ~ 2",
                "ceil(-1d6/2) ~ -1.5",
                "ceil(floor(d6/2)/2) ~ 1",
                "ceil(d6/2)+d6/2 ~ 3.5",
                "d66 ~ 33.5",
                "d4*1.5 ~ 3.5",
                "ceil(d4*.5) ~ 1.5",
                "d4*2.0+1 ~ 6",
                "-1d4*0.25 ~ -1",
                "100+1 ~ 101",
                "2 d20+3 ~ 24",
                "2d20cs>18 ~ 0.2",
                "5 t6+1 ~ 18.5"
            })
    void eachHasItsExactMeanAndReadsBackAsItself(String typed, double mean) {
        Message read = Message.read(typed);
        Roll roll = ((Message.Rolls) read).rolls().get(0);

        assertThat(Odds.of(roll.expression(), Odds.MOST_WORK).orElseThrow().mean())
                .isCloseTo(mean, Offset.offset(5e-5));
        assertThat(Message.read(roll.toString())).isEqualTo(read);
        assertThat(answer("Ann", "/roll " + typed)).contains("Ann rolled " + roll.formula());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "d66 ~ d6*10+d6",
                "d666 ~ write d6*100+d6*10+d6",
                "2d20 / 3d8 / 2d10 ~ The / divides",
                "100+1 ~ No dice were thrown. For a die, write d100+1",
                "4d6 r2 ~ rerolls on 2, again and again. To reroll once, write ro2",
                "5d8 e7 ~ explodes on 7, again and again",
                "2 d20+3 ~ Read as 2d20, added up. For separate rolls, start with 2xd20",
                "2d20cs>18 ~ counts the dice that show >18"
            })
    void aRollThatOthersReadDifferentlySaysHowItWasRead(String typed, String line) {
        assertThat(answer("Ann", "/roll " + typed)).contains(line).doesNotContain("!=");
        assertThat(answer("Ann", "/odds " + typed)).contains(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4d6ro2", "4d6rr2", "5d8!7", "2d20+3", "6 4d6", "100", "2d20>18"})
    void aRollThatAllReadAlikeSaysNothing(String typed) {
        assertThat(Habit.in(typed)).isEmpty();
    }

    @Test
    void aTargetOrADieIsRefusedWithBothRepairs() {
        assertThat(answer("Ann", "/roll 1d20+5 t6")).startsWith("(private)").contains("1d20+5t6", "1d20+5 vs 6");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "1d20+4 & 2d6 ~ 2",
                "d20 sword & 2x d6&d4 ~ 3",
                "d20 sword & board ~ 1",
                "d20 # this & d6 ~ 1",
                "d6[fire & d4] ~ 1"
            })
    void anAmpersandSeparatesRollsButNotWords(String typed, int rolls) {
        assertThat(((Message.Rolls) Message.read(typed)).rolls()).hasSize(rolls);
    }

    @Test
    void aDecimalFactorHasItsOdds() {
        assertThat(answer("Ann", "/odds 4d6*1.5")).contains("4d6*1.5").contains("Minimum 6 · maximum 36");
        assertThat(answer("Ann", "/roll 4d6*1.555")).startsWith("(private)");
    }
}
