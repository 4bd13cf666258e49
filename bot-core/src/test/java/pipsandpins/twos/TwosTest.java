package pipsandpins.twos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Turn;

class TwosTest {
    private static final Twos START = Twos.start(50, 2);

    private static Twos score(Twos game, int... faces) {
        return game.play(Move.ROLL, Dice.showing(faces));
    }

    @Test
    void aTwoGoesThenThreeFivesThenFourAndSixScoreTen() {
        Twos game = score(START, 2, 1, 3, 4, 6, 6, 5, 5, 5, 1, 3, 4, 6);
        assertThat(game.latest().hands())
                .containsExactly(Die.of(2, 1, 3, 4, 6, 6), Die.of(5, 5, 5, 1, 3), Die.of(4, 6));
        assertThat(game.scores().totals()).containsExactly(10, 0);
        assertThat(game.latest().luck()).isCloseTo(10 - 7.367975, within(1e-6));
    }

    @Test
    void losingAllSixScoresNothing() {
        Twos game = score(START, 2, 2, 2, 5, 5, 1, 5);
        assertThat(game.latest().status()).isEqualTo(Turn.Status.BUST);
        assertThat(game.scores().totals()).containsExactly(0, 0);
        assertThat(game.latest().luck()).isCloseTo(-7.367975, within(1e-6));
    }

    @Test
    void theLapIsPlayedOutAndEqualTotalsShareTheWin() {
        Twos ahead = score(Twos.start(24, 2), 4, 4, 4, 4, 4, 4);
        assertThat(ahead.winners()).isEmpty();
        assertThat(score(ahead, 1, 1, 1, 1, 1, 1).winners()).containsExactly(0);
        assertThat(score(ahead, 6, 6, 6, 6, 6, 6).winners()).containsExactly(1);
        assertThat(score(ahead, 4, 4, 4, 4, 4, 4).winners()).containsExactly(0, 1);
    }

    @Test
    void needsTwoPlayersAndOffersNoChoices() {
        assertThat(Twos.start(50, 1).objection(Move.ROLL)).contains(Objection.TOO_FEW_PLAYERS);
        assertThat(START.objection(Move.HOLD)).contains(Objection.NO_HOLDING);
        assertThat(START.objection(new Move.Roll(List.of(1)))).contains(Objection.ALL_DICE_ONLY);
    }

    @Test
    void matchesTheExactFiguresForATurn() {
        Exact turn = turnWith(6);
        assertThat(turn.scores()[0]).isCloseTo(0.201404, within(1e-6));
        assertThat(IntStream.range(0, 37)
                        .mapToDouble(points -> points * turn.scores()[points])
                        .sum())
                .isCloseTo(7.367975, within(1e-6));
        assertThat(turn.hands()).isCloseTo(2.984305, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"2,0.007891", "4,0.015827"})
    void matchesTheExactChanceOfASharedWin(int players, double expected) {
        double[] turn = turnWith(6).scores();
        double[] below = {1};
        double shared = 0;
        for (int lap = 0; lap < 80; lap++) {
            double[] next = new double[87];
            for (int total = 0; total < Math.min(50, below.length); total++) {
                for (int points = 0; points < turn.length; points++) {
                    next[total + points] += below[total] * turn[points];
                }
            }
            for (int top = 50; top < next.length; top++) {
                double under = Arrays.stream(next, 0, top).sum();
                shared += Math.pow(under + next[top], players)
                        - Math.pow(under, players)
                        - players * next[top] * Math.pow(under, players - 1);
            }
            below = next;
        }
        assertThat(shared).isCloseTo(expected, within(1e-6));
    }

    private record Exact(List<Double> chances, double hands) {
        double[] scores() {
            return chances.stream().mapToDouble(chance -> chance).toArray();
        }
    }

    /** Puts every possible throw of this many dice to the real rules, and sees what they do next. */
    private static Exact turnWith(int dice) {
        double[] scores = new double[37];
        double[] goesOnWith = new double[dice];
        int throwsPossible = (int) Math.pow(6, dice);
        for (int code = 0; code < throwsPossible; code++) {
            int digits = code;
            IntStream lead =
                    dice == 6 ? IntStream.empty() : IntStream.range(0, 6).map(i -> i < dice ? 1 : 2);
            IntStream hand = IntStream.range(0, dice).map(i -> digits / (int) Math.pow(6, i) % 6 + 1);
            Turn turn = score(
                            START,
                            IntStream.concat(IntStream.concat(lead, hand), IntStream.of(1, 1, 1, 1, 1))
                                    .toArray())
                    .latest();
            int through = dice == 6 ? 1 : 2;
            if (turn.hands().size() > through) {
                goesOnWith[turn.hands().get(through).size()] += 1.0 / throwsPossible;
            } else {
                scores[turn.points()] += 1.0 / throwsPossible;
            }
        }
        double hands = 1;
        for (int left = 1; left < dice; left++) {
            Exact rest = turnWith(left);
            hands += goesOnWith[left] * rest.hands();
            for (int points = 0; points < scores.length; points++) {
                scores[points] += goesOnWith[left] * rest.chances().get(points);
            }
        }
        return new Exact(Arrays.stream(scores).boxed().toList(), hands);
    }

    @Test
    void aRefusedMoveCannotBeMade() {
        assertThatThrownBy(() -> START.play(Move.HOLD, Dice.showing())).hasMessage("NO_HOLDING");
    }
}
