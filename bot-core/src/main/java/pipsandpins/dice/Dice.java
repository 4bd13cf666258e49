package pipsandpins.dice;

import java.util.Arrays;
import java.util.List;

/** Hands out thrown dice, one at a time. */
@FunctionalInterface
public interface Dice {
    Die next();

    default List<Die> next(int count) {
        Die[] hand = new Die[count];
        Arrays.setAll(hand, position -> next());
        return List.of(hand);
    }
    /** Exactly these faces, in order: for tests and replays. */
    static Dice showing(int... faces) {
        return Die.of(faces).iterator()::next;
    }
}
