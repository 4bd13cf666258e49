package pipsandpins.snyd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;
import pipsandpins.table.Level;

class ComputerTest {
    /** Always the claim that is likeliest to be true, by its own cup; among equals the lowest or the highest. */
    private static Action likeliestClaim(Sight sight, boolean highest) {
        Odds odds = new Odds(sight, Odds.Belief.NONE);
        Comparator<Bid> order = highest ? Comparator.naturalOrder() : Comparator.reverseOrder();
        Optional<Bid> raise = sight.raises().stream()
                .max(Comparator.comparing((Bid bid) -> Math.round(1e9 * odds.chance(bid)))
                        .thenComparing(order));
        double lift = sight.standing().map(bid -> 1 - odds.chance(bid)).orElse(0.0);
        return raise.filter(bid -> odds.chance(bid) >= lift)
                .map(Action.class::cast)
                .orElse(Action.Plain.LIFT);
    }

    /** The share of two-player games that the first wins. They take turns to open. */
    private static double share(int games, Function<Sight, Action> first, Function<Sight, Action> second) {
        Random random = new Random(1);
        Dice dice = () -> new Die(1 + random.nextInt(6));
        int wins = 0;
        for (int number = 0; number < games; number++) {
            Snyd game = Snyd.start(Snyd.STANDARD_DICE, 2);
            while (!game.over()) {
                game = game.play(
                        game.round().thrown()
                                ? (game.scores().turn() == number % 2 ? first : second).apply(game.sight())
                                : Action.Plain.START,
                        dice);
            }
            wins += game.winners().contains(number % 2) ? 1 : 0;
        }

        return (double) wins / games;
    }

    private static Function<Sight, Action> at(Level level) {
        return sight -> Computer.move(sight, level);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theStrongestWinsAtLeast65PercentAgainstAlwaysTheLikeliestClaim(boolean highest) {
        assertThat(share(2000, at(Level.PERFECT), sight -> likeliestClaim(sight, highest)))
                .isGreaterThanOrEqualTo(0.65);
    }

    @Test
    void theNormalOneBeatsTheEasyOne() {
        assertThat(share(500, at(Level.NORMAL), at(Level.EASY))).isGreaterThan(0.65);
    }

    @Test
    void aBidMakesItsFaceLikelierAndTheOthersLessLikely() {
        Sight sight = new Sight(0, new Cup(Die.of(2, 3, 3, 4)), List.of(4, 4), List.of(new Claim(1, new Bid(2, 6))));
        Odds read = new Odds(sight, new Tells(sight));

        assertThat(read.chance(new Bid(2, 6))).isGreaterThan(sight.chance(new Bid(2, 6)) + 0.2);
        assertThat(read.chance(new Bid(2, 5))).isLessThan(read.chance(new Bid(2, 6)) - 0.2);
    }

    @Test
    void theStrongestSometimesOpensOnAFaceThatItDoesNotHold() {
        Random random = new Random(1);
        long bluffs = Stream.generate(() -> new Cup(Die.of(random.ints(4, 2, 7).toArray())))
                .limit(500)
                .filter(cup ->
                        cup.count(((Bid) Computer.move(new Sight(0, cup, List.of(4, 4), List.of()), Level.PERFECT))
                                        .face())
                                == 0)
                .count();

        assertThat(bluffs).isBetween(25L, 150L);
    }
}
