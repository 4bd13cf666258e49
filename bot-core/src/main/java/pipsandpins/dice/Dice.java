package pipsandpins.dice;

import java.util.List;
import java.util.stream.Stream;

/** Hands out thrown dice, one at a time. */
@FunctionalInterface
public interface Dice {
    Die next();

    default List<Die> next(int count) {
        return Stream.generate(this::next).limit(count).toList();
    }
    /** Exactly these faces, in order: for tests and replays. */
    static Dice showing(int... faces) {
        return Die.of(faces).iterator()::next;
    }
}
