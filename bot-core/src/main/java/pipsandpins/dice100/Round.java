package pipsandpins.dice100;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import pipsandpins.dice.Dice;
import pipsandpins.dice.Die;

/** A hand of dice and what it is worth. */
public record Round(List<Die> hand) {
    public Round {
        hand = List.copyOf(hand);
    }

    public static Round of(int... faces) {
        return new Round(Die.of(faces));
    }

    public static Round thrown(int count, Dice dice) {
        return new Round(dice.next(count));
    }

    public Round roll(Dice dice) {
        return thrown(hand.size(), dice);
    }

    /** Throws only the dice at these indexes, counted from 0, from left to right. */
    public Round roll(Dice dice, Collection<Integer> indexes) {
        List<Die> next = new ArrayList<>(hand);
        new TreeSet<>(indexes).forEach(index -> next.set(index, dice.next()));
        return new Round(next);
    }

    public boolean bust() {
        return hand.contains(new Die(1));
    }
    /** The sum of the hand, or 0 if it holds a 1. */
    public int points() {
        return bust() ? 0 : Die.sum(hand);
    }

    /** The indexes of the lowest dice. */
    public List<Integer> lowest(int count) {
        return IntStream.range(0, hand.size())
                .boxed()
                .sorted(Comparator.comparingInt(index -> hand.get(index).face()))
                .limit(count)
                .sorted()
                .toList();
    }
}
