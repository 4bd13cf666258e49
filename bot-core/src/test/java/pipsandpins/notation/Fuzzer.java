package pipsandpins.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.assertj.core.data.Offset;
import pipsandpins.notation.bot.RollView;
import pipsandpins.text.Words;

/** Any text is refused at a place within it, or rolls within its range and reads the same when printed. */
public final class Fuzzer {
    private static final Words WORDS = Words.in("en");

    private Fuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        Message message = Message.read(text);
        if (message instanceof Message.Fault fault) {
            assertThat(fault.at()).isBetween(0, text.length());
            assertThat(RollView.fault(fault, text, WORDS).toString()).isNotBlank();
            return;
        }
        List<Roll> rolls = ((Message.Rolls) message).rolls();
        Random random = new Random(input.length);
        for (Roll roll : rolls) {
            assertThat(Message.read(roll.toString())).isEqualTo(new Message.Rolls(List.of(roll)));
            Range range = roll.expression().range();
            assertThat(Rolled.of(roll, random)).allMatch(rolled -> range.holds(rolled.total()));
            Odds.of(roll.expression(), 20_000)
                    .ifPresent(odds -> assertThat(odds.chanceOf(range::holds)).isCloseTo(1, Offset.offset(1e-6)));
        }
        assertThat(RollView.of("Ann", rolls, random, WORDS).text().toString()).isNotBlank();
    }
}
