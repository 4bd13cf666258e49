package pipsandpins.notation.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.PrimitiveIterator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.store.GoldenJson;
import pipsandpins.text.Words;

public class FreeRollsTest extends ChatTest {
    /** The faces come in this order. */
    private static String rolled(String text, int... faces) {
        PrimitiveIterator.OfInt next = IntStream.of(faces).iterator();
        RandomGenerator dice = mock(RandomGenerator.class);
        when(dice.nextInt(anyInt())).thenAnswer(call -> next.nextInt() - 1);
        return RollView.of("Ann", FreeRolls.read(text, Words.in("en")), dice, Words.in("en"))
                .text()
                .toString();
    }

    @Test
    void aReplyShowsTheRollAsReadWithEachDieMarked() {
        assertThat(rolled("4d6k3 + 2 Strength", 6, 1, 5, 4))
                .isEqualTo("🎲 Ann rolled 4d6kh3+2 · Strength\n[6 (1) 5 4]+2 = 17\nBetter than 76% of rolls.");
        assertThat(rolled("2d6r<2!mi3", 1, 6, 2, 4)).contains("[1↻6! 2→3 4] = 13", "<2 means 1 or less.");
        assertThat(rolled("3d6!!t5f1sd", 1, 6, 2, 3)).contains("[6!+2✓ 3 1✗] = 0");
        assertThat(rolled("d20+5 vs 15", 20))
                .contains("= 25 ✅ pass", "The chance was 55%. The highest possible, as in 5% of rolls.");
        assertThat(rolled("2xd6; d4 > 3", 2, 3, 1))
                .isEqualTo("🎲 Ann\n2x1d6\n[2] = 2\n[3] = 3\n1d4 > 3\n[1] = 1 ❌ fail\nThe chance was 25%.");
    }

    @Test
    void longRollsKeepEveryTotal() {
        assertThat(answer("Ann", "/r 100d1000")).contains("… 100 dice for ").hasSizeLessThan(600);
        String longest = answer(
                "Ann", "/r " + ("50d10000!>1[" + "*".repeat(80) + "]*1000 vs 1 # " + "_".repeat(80) + ";").repeat(20));
        assertThat(longest.lines().filter(line -> line.matches(".*= \\d+ ✅ pass")))
                .hasSize(20);
        assertThat(longest).hasSizeLessThan(2500);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30})
    void anyoneCanRollAgainEvenAfterARestart(int words) {
        String remark = "dice: a=b ".repeat(words).strip();
        chat.say("Ann", "/roll 4d6 ro=1 # " + remark);
        chat.restart();
        assertThat(Chat.shown(chat.tap("Bo", "Roll again")))
                .contains("Bo rolled 4d6ro1 · " + remark, "[🎲 Roll again]");
        assertThat(Chat.shown(chat.again())).startsWith("(private)").doesNotContain("rolled");
    }

    @Test
    void aStoredRollIsErasedWithItsAuthor() {
        chat.expect(
                "Ann: /roll d20 # " + "secret ".repeat(20)
                        + "\nAnn: /forget\nAnn taps [Confirm]\nBo taps [Roll again]\n> (private) I no longer have that roll. Type it again.");
    }

    @Test
    void aLoneNumberIsADieUnlessTheCallerIsPickingDice() {
        chat.dice(2, 3, 4, 5, 6, 6).expect("Ann: /new pick\nBo: /join\nAnn: /r");
        assertThat(answer("Bo", "/roll 100")).contains("Bo rolled 1d100");
        assertThat(answer("Ann", "/roll 2")).contains("Ann banked 43").doesNotContain("1d2");
    }

    @Test
    void aFaultPointsAtItsPlace() {
        assertThat(answer("Ann", "/roll d20 stealth +3")).contains("write d20 # stealth +3", "d20 stealth +3\n    ^");
    }

    @Test
    void oddsComeAsFiguresAndAChart() throws IOException {
        chat.expect("""
        Ann: /odds 4d6kh3
        > Mean 12.24
        > Minimum 3 · maximum 18
        > 13 13.27% ████████████
        Ann: /odds d20+5 >= 15
        > Chance 55%
        Ann: /odds 100d6 vs 600
        > Chance <0.01%
        Ann: /odds d6! vs 0
        > Chance 100%
        > Minimum 1 · maximum open
        Ann: /odds 100d1000kh50
        > (private) Those odds are too costly to work out exactly. Use fewer or smaller dice; you can still roll it.
        """);
        assertThat(ImageIO.read(new ByteArrayInputStream(chat.withPictures()
                                .say("Ann", "/odds 5")
                                .files()
                                .get(0)
                                .bytes()
                                .get()))
                        .getWidth())
                .isEqualTo(900);
    }

    @Test
    void storedFieldsKeepTheirNames() throws IOException {
        GoldenJson.assertReadAndWrittenAsItIs("roll", LongRoll.FORM);
    }
}
