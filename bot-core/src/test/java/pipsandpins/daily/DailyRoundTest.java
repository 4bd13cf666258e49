package pipsandpins.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;

class DailyRoundTest {
    private static Secret secret(long seed) {
        return Secret.draw(new Random(seed));
    }

    @Property(seed = "1", tries = 100)
    void howeverATurnIsPlayedTheNextHasTheSameDice(@ForAll long seed) {
        Secret secret = secret(seed);
        Random random = new Random(seed);
        List<List<Die>> runs = DailyRound.allDice(secret);
        DailyRound round = DailyRound.of(secret, "");
        while (!round.finished()) {
            int turn = round.banked().size();
            int first = 2 * round.thrown();
            if (round.stake() > 0 && random.nextInt(3) == 0) {
                round = round.hold();
            } else {
                round = round.roll();
                assertThat(round.latest().orElseThrow().hand())
                        .isEqualTo(runs.get(turn).subList(first, first + 2))
                        .containsExactly(secret.die(turn + ":" + first), secret.die(turn + ":" + (first + 1)));
            }
        }
        assertThat(runs).hasSize(10);
    }

    @Property(seed = "1", tries = 100)
    void parBanksTheFirstStakeOfNineteenOrNothing(@ForAll long seed) {
        List<Integer> expected = DailyRound.allDice(secret(seed)).stream()
                .map(run -> IntStream.range(1, run.size() / 2)
                        .map(thrown -> Die.sum(run.subList(0, 2 * thrown)))
                        .filter(stake -> stake >= 19)
                        .findFirst()
                        .orElse(0))
                .toList();
        assertThat(DailyRound.par(secret(seed)).banked()).isEqualTo(expected);
    }

    @Test
    void movesReplayToTheSameRound() {
        Secret secret = Secret.draw(new Random(1));
        DailyRound round = DailyRound.of(secret, "");
        StringBuilder moves = new StringBuilder();
        int banked = 0;
        while (!round.finished()) {
            moves.append(round.stake() > 0 ? DailyRound.HOLD : DailyRound.ROLL);
            banked += round.stake();
            round = round.stake() > 0 ? round.hold() : round.roll();
        }
        assertThat(DailyRound.of(secret, moves.toString())).isEqualTo(round);
        assertThat(round.score()).isPositive().isEqualTo(banked);
    }
}
