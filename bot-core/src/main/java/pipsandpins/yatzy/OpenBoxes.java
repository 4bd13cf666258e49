package pipsandpins.yatzy;

import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pipsandpins.dice.Die;

/**
 * The boxes that a sheet has left, and what a hand may do in them.
 *
 * @param number a bit for each open box in the rules' order, and above those one that is set once a further Yatzy
 *     earns {@link #EXTRA_YATZY}. The solver's table goes by it
 */
public record OpenBoxes(YatzyRules rules, int number) {
    public static final int EXTRA_YATZY = 100;

    /** With {@code yatzyScored}, a filled Yatzy box holds 50 and not 0. */
    public static OpenBoxes of(YatzyRules rules, Collection<Box> open, boolean yatzyScored) {
        boolean extra = rules.hasJoker() && yatzyScored && !open.contains(Box.YATZY);
        return new OpenBoxes(
                rules, open.stream().distinct().mapToInt(rules::bit).sum() + (extra ? extraBit(rules) : 0));
    }

    /** How many numbers these rules use. */
    static int numbers(YatzyRules rules) {
        return extraBit(rules) * (rules.hasJoker() ? 2 : 1);
    }

    public List<Box> boxes() {
        return rules.boxes().stream().filter(this::has).toList();
    }

    /** Whether five alike would now be a joker that earns nothing extra. */
    public boolean yatzyStruck() {
        return rules.hasJoker() && !has(Box.YATZY) && !earnsExtra();
    }

    public boolean joker(List<Die> hand) {
        return rules.hasJoker() && !has(Box.YATZY) && new Hand(hand).alike(Yatzy.DICE) > 0;
    }

    /** Where this hand may go. A joker goes in its face's box, or else in a lower one, or else in any. */
    public List<Box> allowed(List<Die> hand) {
        if (!joker(hand)) {
            return boxes();
        }
        return Stream.<Predicate<Box>>of(
                        box -> box.upper() && box.face() == hand.get(0).face(), box -> !box.upper())
                .map(wanted -> boxes().stream().filter(wanted).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(boxes());
    }

    public int score(Box box, List<Die> hand) {
        return rules.score(box, hand, joker(hand));
    }

    /** What this hand earns beside its box. */
    int extra(List<Die> hand) {
        return joker(hand) && earnsExtra() ? EXTRA_YATZY : 0;
    }

    OpenBoxes after(Box box, int points) {
        boolean extra = rules.hasJoker() && box == Box.YATZY && points > 0;
        return new OpenBoxes(rules, (number ^ rules.bit(box)) | (extra ? extraBit(rules) : 0));
    }

    /** False for a number that no sheet has. */
    boolean possible() {
        return !(has(Box.YATZY) && earnsExtra());
    }

    private boolean has(Box box) {
        return (number & rules.bit(box)) != 0;
    }

    private boolean earnsExtra() {
        return (number & extraBit(rules)) != 0;
    }

    private static int extraBit(YatzyRules rules) {
        return 1 << rules.boxes().size();
    }
}
