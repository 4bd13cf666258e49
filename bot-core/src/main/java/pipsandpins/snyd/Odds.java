package pipsandpins.snyd;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.dice.Die;

/** How likely each bid is to be true, to one player. */
final class Odds {
    /** How much likelier than by the dice alone it is that a seat holds a cup, in any unit. */
    interface Belief {
        Belief NONE = (seat, held) -> 1;

        /** {@code held} is what the cup counts as, of each face. */
        double weight(int seat, IntUnaryOperator held);
    }

    /** A cup, and in how many orders it can be thrown. What it counts as is worked out once, since it is asked often. */
    private record Possible(IntUnaryOperator held, int orders) {
        static Possible of(Map.Entry<Cup, Integer> cup) {
            int[] counts = IntStream.rangeClosed(0, Bid.HIGHEST_FACE)
                    .map(cup.getKey()::count)
                    .toArray();
            return new Possible(face -> counts[face], cup.getValue());
        }
    }

    /** Every cup of each size. */
    private static final List<List<Possible>> CUPS = Stream.iterate(Map.of(Cup.EMPTY, 1), Odds::withOneMoreDie)
            .limit(Snyd.MOST_DICE + 1)
            .map(cups -> cups.entrySet().stream().map(Possible::of).toList())
            .toList();

    private final Cup own;

    /** By face and then by count: the chance that the other cups hold at least so many. */
    private final double[][] atLeast = new double[Bid.HIGHEST_FACE + 1][];

    Odds(Sight sight, Belief belief) {
        own = sight.cup();
        Arrays.setAll(atLeast, face -> new double[] {1});
        for (int seat = 0; seat < sight.sizes().size(); seat++) {
            if (seat != sight.seat()) {
                addCup(seat, sight.sizes().get(seat), belief);
            }
        }
        // Until here, each is the chance of exactly so many.
        for (double[] chances : atLeast) {
            for (int count = chances.length - 2; count >= 0; count--) {
                chances[count] += chances[count + 1];
            }
        }
    }

    double chance(Bid bid) {
        return chance(bid, own.count(bid.face()));
    }

    /** If the player's own cup counted as this many of the face. */
    double chance(Bid bid, int held) {
        int needed = bid.count() - held;
        return needed <= 0 ? 1 : needed < atLeast[bid.face()].length ? atLeast[bid.face()][needed] : 0;
    }

    private void addCup(int seat, int size, Belief belief) {
        double[][] inCup = new double[atLeast.length][size + 2];
        for (Possible cup : CUPS.get(size)) {
            double weight = cup.orders() * belief.weight(seat, cup.held());
            for (int face = Bid.LOWEST_FACE; face <= Bid.HIGHEST_FACE; face++) {
                inCup[face][cup.held().applyAsInt(face)] += weight;
            }
        }
        for (int face = Bid.LOWEST_FACE; face <= Bid.HIGHEST_FACE; face++) {
            atLeast[face] = added(atLeast[face], inCup[face]);
        }
    }

    private static double[] added(double[] chances, double[] weights) {
        double all = Arrays.stream(weights).sum();
        double[] sums = new double[chances.length + weights.length - 1];
        for (int known = 0; known < chances.length; known++) {
            for (int more = 0; more < weights.length; more++) {
                sums[known + more] += chances[known] * weights[more] / all;
            }
        }
        return sums;
    }

    private static Map<Cup, Integer> withOneMoreDie(Map<Cup, Integer> cups) {
        // In a fixed order, so that the sums round alike in every run.
        Map<Cup, Integer> larger = new LinkedHashMap<>();
        cups.forEach((cup, orders) -> Die.of(1, 2, 3, 4, 5, 6)
                .forEach(die -> larger.merge(
                        new Cup(Stream.concat(cup.dice().stream(), Stream.of(die))
                                .toList()),
                        orders,
                        Integer::sum)));
        return larger;
    }
}
