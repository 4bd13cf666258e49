package pipsandpins.dice;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceTest {
    @ParameterizedTest
    @CsvSource({"-5,1", "0,1", "1,1", "6,6", "7,6"})
    void aFaceOutsideTheDieIsClamped(int given, int face) {
        assertThat(new Die(given).face()).isEqualTo(face);
    }

    /** The expected values come from openssl, as docs/dice.md shows. */
    @Test
    void aSecretFixesItsCommitmentAndEveryDie() {
        Secret secret = new Secret("00".repeat(31) + "01");
        assertThat(secret.commitment()).isEqualTo("ec4916dd28fc4c10");
        assertThat(IntStream.range(0, 200)
                        .mapToObj(k -> "" + secret.die(k).face())
                        .collect(joining()))
                .isEqualTo(
                        "46551426652254241441163455252446323223465621354224322454513652424544246543214166322416423126565332314124126464233243213356334341412322234122314631653436256133445312525652563352214454443326421623346635");
        assertThat(secret.toString()).doesNotContain(secret.hex());
    }

    @Test
    void secretsAreThirtyTwoRandomBytes() {
        Random random = new Random(1);
        assertThat(Secret.draw(random).hex())
                .hasSize(64)
                .isNotEqualTo(Secret.draw(random).hex());
    }

    @Test
    void aFirstByteOf252IsPassedOver() {
        assertThat(new Secret("00".repeat(31) + "01").die(242).face()).isEqualTo(2);
    }
}
