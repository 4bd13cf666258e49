package pipsandpins.dice;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("deprecation") // FreeRoll was released, and must keep working.
class DiceTest {
    @ParameterizedTest
    @CsvSource({"-5,1", "0,1", "1,1", "6,6", "7,6"})
    void aFaceOutsideTheDieIsClamped(int given, int face) {
        assertThat(new Die(given).face()).isEqualTo(face);
    }

    /** The expected values come from openssl, as docs/games.md shows. */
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

    @ParameterizedTest
    @CsvSource({
        "2d6+3,2,6,2,true,3",
        "D20,1,20,1,true,0",
        "4d6kh3,4,6,3,true,0",
        "2d20kl1,2,20,1,false,0",
        "2d20k,2,20,1,true,0",
        "3d8 - 2,3,8,3,true,-2"
    })
    void readsFreeRolls(String text, int count, int sides, int keep, boolean highest, int bonus) {
        assertThat(FreeRoll.parse(text)).contains(new FreeRoll(count, sides, keep, highest, bonus));
    }

    @ParameterizedTest
    @CsvSource({
        "100d1000+1000000,true",
        "1d1,true",
        "101d6,false",
        "d1001,false",
        "0d6,false",
        "d0,false",
        "2d6kh3,false",
        "d6-1000001,false",
        "9999999d999999999,false",
        "99999999999999999999d6,false"
    })
    void knowsItsLimits(String text, boolean allowed) {
        assertThat(FreeRoll.parse(text).orElseThrow().withinLimits()).isEqualTo(allowed);
    }

    @Property(seed = "1", tries = 200)
    void keepsTheHighestOrLowest(@ForAll long seed, @ForAll boolean highest) {
        FreeRoll.Result result = new FreeRoll(4, 6, 3, highest, 2).roll(new Random(seed));
        int dropped = highest ? Collections.min(result.faces()) : Collections.max(result.faces());
        assertThat(result.faces()).hasSize(4).allMatch(face -> face >= 1 && face <= 6);
        assertThat(result.total())
                .isEqualTo(result.faces().stream().mapToInt(face -> face).sum() - dropped + 2);
    }

    @Test
    void aFirstByteOf252IsPassedOver() {
        assertThat(new Secret("00".repeat(31) + "01").die(242).face()).isEqualTo(2);
    }
}
