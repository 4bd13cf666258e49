package pipsandpins.yatzy;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import pipsandpins.dice.Die;
import pipsandpins.table.Turn;

/** A kind of Yatzy: its boxes and what they score, its bonus, and whether it has a joker. */
public enum YatzyRules {
    SCANDINAVIAN(50, false, EnumSet.allOf(Box.class)),
    AMERICAN(35, true, EnumSet.complementOf(EnumSet.of(Box.PAIR, Box.TWOPAIRS)));

    private final int bonus;
    private final boolean joker;

    @SuppressWarnings("ImmutableEnumChecker") // It is a copy that cannot be changed.
    private final List<Box> boxes;

    YatzyRules(int bonus, boolean joker, Set<Box> boxes) {
        this.bonus = bonus;
        this.joker = joker;
        this.boxes = List.copyOf(boxes);
    }

    public List<Box> boxes() {
        return boxes;
    }

    public int bonus() {
        return bonus;
    }

    boolean hasJoker() {
        return joker;
    }

    /** What five dice are worth in a box; 0 if they do not fit. */
    public int score(Box box, List<Die> dice) {
        return score(box, dice, false);
    }

    /** What a finished turn put in its box, without the bonuses that it brought. */
    public int written(Turn turn) {
        // Only the turn's points still tell whether five alike were a joker.
        return Math.min(turn.points(), score(Box.valueOf(turn.detail()), turn.lastHand(), true));
    }

    int score(Box box, List<Die> dice, boolean asJoker) {
        Hand hand = new Hand(dice);
        boolean american = this == AMERICAN;
        int pair = hand.alike(2);
        return switch (box) {
            case ONES, TWOS, THREES, FOURS, FIVES, SIXES -> box.face() * hand.count(box.face());
            case PAIR -> 2 * pair;
            case TWOPAIRS -> points(hand.alikeBut(2, pair) > 0, 2 * (pair + hand.alikeBut(2, pair)));
            case THREEKIND -> american ? points(hand.alike(3) > 0, hand.sum()) : 3 * hand.alike(3);
            case FOURKIND -> american ? points(hand.alike(4) > 0, hand.sum()) : 4 * hand.alike(4);
            case SMALL ->
                american
                        ? points(asJoker || hand.runs(1, 4) || hand.runs(2, 5) || hand.runs(3, 6), 30)
                        : points(hand.runs(1, 5), 15);
            case LARGE ->
                american ? points(asJoker || hand.runs(1, 5) || hand.runs(2, 6), 40) : points(hand.runs(2, 6), 20);
            case HOUSE -> american ? points(asJoker || hand.house(), 25) : points(hand.house(), hand.sum());
            case CHANCE -> hand.sum();
            case YATZY -> points(hand.alike(Yatzy.DICE) > 0, Box.MOST_POINTS);
        };
    }

    /** This box in a set of boxes held as bits. */
    int bit(Box box) {
        return 1 << boxes.indexOf(box);
    }

    private static int points(boolean fits, int points) {
        return fits ? points : 0;
    }
}
