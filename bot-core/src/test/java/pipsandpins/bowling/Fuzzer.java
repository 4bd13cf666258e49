package pipsandpins.bowling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

/** Any text is refused, or is games that can be bowled. */
public final class Fuzzer {
    private Fuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        for (Format format : Format.values()) {
            check(Notation.read(text, format));
            check(Notation.continuing(Card.of(format, 10, 7), text));
        }
        Notation.asTotals(text).ifPresent(totals -> check(Notation.read(totals, Format.TRADITIONAL)));
    }

    private static void check(Reading reading) {
        if (reading instanceof Reading.Games games) {
            assertThat(games.scores()).isNotEmpty().allMatch(score -> score.total() >= 0 && score.total() <= 300);
        }
    }
}
