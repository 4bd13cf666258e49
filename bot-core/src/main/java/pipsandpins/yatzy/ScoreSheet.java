package pipsandpins.yatzy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import pipsandpins.dice.Die;

/**
 * One player's column.
 *
 * @param extra the points for Yatzys after the first, which stand in no box
 * @param givenAway the points that their choices have cost on average, against best play
 */
public record ScoreSheet(YatzyRules rules, Map<Box, Integer> filled, int extra, double givenAway) {
    public static final int NEEDED_FOR_BONUS = 63;

    /** Three of each face are just enough for the bonus. */
    static final int DICE_ON_PACE = 3;

    public ScoreSheet {
        filled = Map.copyOf(filled);
    }

    public static ScoreSheet empty(YatzyRules rules) {
        return new ScoreSheet(rules, Map.of(), 0, 0);
    }

    public OpenBoxes open() {
        return OpenBoxes.of(
                rules,
                rules.boxes().stream().filter(box -> !filled.containsKey(box)).toList(),
                filled.getOrDefault(Box.YATZY, 0) > 0);
    }

    public boolean full() {
        return filled.size() == rules.boxes().size();
    }

    public int upper() {
        return sum(Box::upper);
    }

    public int bonus() {
        return upper() >= NEEDED_FOR_BONUS ? rules.bonus() : 0;
    }

    public boolean bonusWithinReach() {
        return upper()
                        + open().boxes().stream()
                                .filter(Box::upper)
                                .mapToInt(box -> Yatzy.DICE * box.face())
                                .sum()
                >= NEEDED_FOR_BONUS;
    }

    public int total() {
        return sum(box -> true) + bonus() + extra;
    }

    ScoreSheet with(Box box, List<Die> hand) {
        OpenBoxes open = open();
        Map<Box, Integer> more = new HashMap<>(filled);
        more.put(box, open.score(box, hand));
        return new ScoreSheet(rules, more, extra + open.extra(hand), givenAway);
    }

    /** As it was before its latest box was filled with this hand. */
    ScoreSheet without(Box box, List<Die> hand) {
        Map<Box, Integer> fewer = new HashMap<>(filled);
        fewer.remove(box);
        int earned = new ScoreSheet(rules, fewer, 0, 0).open().extra(hand);
        return new ScoreSheet(rules, fewer, extra - earned, givenAway);
    }

    ScoreSheet givingAway(double points) {
        return new ScoreSheet(rules, filled, extra, givenAway + points);
    }

    private int sum(Predicate<Box> counted) {
        return filled.entrySet().stream()
                .filter(box -> counted.test(box.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}
