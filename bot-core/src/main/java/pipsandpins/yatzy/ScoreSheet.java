package pipsandpins.yatzy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;

/**
 * One player's column.
 *
 * @param givenAway the points that their choices have cost on average, against best play
 */
public record ScoreSheet(Map<Box, Integer> filled, double givenAway) {
    public static final int BONUS = 50;
    public static final int NEEDED_FOR_BONUS = 63;
    public static final ScoreSheet EMPTY = new ScoreSheet(Map.of(), 0);

    /** Three of each face are just enough for the bonus. */
    static final int DICE_ON_PACE = 3;

    public ScoreSheet {
        filled = Map.copyOf(filled);
    }

    public List<Box> open() {
        return Stream.of(Box.values()).filter(box -> !filled.containsKey(box)).toList();
    }

    public boolean full() {
        return filled.size() == Box.values().length;
    }

    public int upper() {
        return sum((box, points) -> box.upper() ? points : 0);
    }

    public int bonus() {
        return upper() >= NEEDED_FOR_BONUS ? BONUS : 0;
    }

    public boolean bonusWithinReach() {
        return upper()
                        + open().stream()
                                .filter(Box::upper)
                                .mapToInt(box -> Yatzy.DICE * box.face())
                                .sum()
                >= NEEDED_FOR_BONUS;
    }

    public int total() {
        return sum((box, points) -> points) + bonus();
    }

    ScoreSheet with(Box box, int points) {
        Map<Box, Integer> more = new HashMap<>(filled);
        more.put(box, points);
        return new ScoreSheet(more, givenAway);
    }

    ScoreSheet without(Box box) {
        Map<Box, Integer> fewer = new HashMap<>(filled);
        fewer.remove(box);
        return new ScoreSheet(fewer, givenAway);
    }

    ScoreSheet givingAway(double points) {
        return new ScoreSheet(filled, givenAway + points);
    }

    private int sum(ToIntBiFunction<Box, Integer> part) {
        return filled.entrySet().stream()
                .mapToInt(box -> part.applyAsInt(box.getKey(), box.getValue()))
                .sum();
    }
}
