package pipsandpins.yatzy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import pipsandpins.dice.Die;

/**
 * One player's column.
 *
 * @param leftOut the rules' boxes that this sheet does not have. Without them all there is no bonus
 * @param extra the points for Yatzys after the first, which stand in no box
 * @param givenAway the points that their choices have cost on average, against best play
 */
public record ScoreSheet(YatzyRules rules, Set<Box> leftOut, Map<Box, Integer> filled, int extra, double givenAway) {
    public static final int NEEDED_FOR_BONUS = 63;

    /** Three of each face are just enough for the bonus. */
    static final int DICE_ON_PACE = 3;

    public ScoreSheet {
        leftOut = Set.copyOf(leftOut);
        filled = Map.copyOf(filled);
    }

    public static ScoreSheet empty(YatzyRules rules) {
        return new ScoreSheet(rules, Set.of(), Map.of(), 0, 0);
    }

    /** The same boxes, with nothing in them. */
    ScoreSheet blank() {
        return new ScoreSheet(rules, leftOut, Map.of(), 0, 0);
    }

    public List<Box> boxes() {
        return leftOut.isEmpty()
                ? rules.boxes()
                : rules.boxes().stream().filter(box -> !leftOut.contains(box)).toList();
    }

    public boolean hasBonus() {
        return leftOut.isEmpty();
    }

    /** The upper sum as the solver takes it. With no bonus to come, it is as if that were won already. */
    int towardsBonus() {
        return hasBonus() ? upper() : NEEDED_FOR_BONUS;
    }

    public OpenBoxes open() {
        return OpenBoxes.of(
                rules,
                boxes().stream().filter(box -> !filled.containsKey(box)).toList(),
                filled.getOrDefault(Box.YATZY, 0) > 0);
    }

    public boolean full() {
        return filled.size() == boxes().size();
    }

    public int upper() {
        return sum(Box::upper);
    }

    public int bonus() {
        return hasBonus() && upper() >= NEEDED_FOR_BONUS ? rules.bonus() : 0;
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
        return new ScoreSheet(rules, leftOut, more, extra + open.extra(hand), givenAway);
    }

    /** As it was before its latest box was filled with this hand. */
    ScoreSheet without(Box box, List<Die> hand) {
        Map<Box, Integer> fewer = new HashMap<>(filled);
        fewer.remove(box);
        int earned = new ScoreSheet(rules, leftOut, fewer, 0, 0).open().extra(hand);
        return new ScoreSheet(rules, leftOut, fewer, extra - earned, givenAway);
    }

    ScoreSheet givingAway(double points) {
        return new ScoreSheet(rules, leftOut, filled, extra, givenAway + points);
    }

    private int sum(Predicate<Box> counted) {
        return filled.entrySet().stream()
                .filter(box -> counted.test(box.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}
