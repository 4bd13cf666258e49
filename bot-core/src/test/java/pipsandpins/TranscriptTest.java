package pipsandpins;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A transcript must be able to fail. */
class TranscriptTest extends ChatTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann: /hold",
                "Ann: /new\n> No such line",
                "Ann: /new\n> (nothing)",
                "Ann: /new\nAnn taps [Roll] twice",
                "Ann: /new\nBo: /join\n-- 1 min pass --"
            })
    void anAnswerThatNoLineExpectsFailsIt(String transcript) {
        assertThatThrownBy(() -> chat.expect(transcript)).isInstanceOf(AssertionError.class);
    }
}
