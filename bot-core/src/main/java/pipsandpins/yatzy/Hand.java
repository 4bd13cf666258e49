package pipsandpins.yatzy;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import pipsandpins.dice.Die;

/** The patterns in five dice. */
record Hand(List<Die> dice) {
    int sum() {
        return Die.sum(dice);
    }

    int count(int face) {
        return Collections.frequency(dice, new Die(face));
    }

    /** The highest face that at least this many dice show; 0 if there is none. */
    int alike(int many) {
        return alikeBut(many, 0);
    }

    int alikeBut(int many, int face) {
        return IntStream.rangeClosed(1, 6)
                .filter(other -> other != face && count(other) >= many)
                .max()
                .orElse(0);
    }

    boolean house() {
        return alike(3) > 0 && alikeBut(2, alike(3)) > 0;
    }

    boolean runs(int from, int to) {
        return IntStream.rangeClosed(from, to).allMatch(face -> count(face) > 0);
    }
}
