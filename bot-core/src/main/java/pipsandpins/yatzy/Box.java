package pipsandpins.yatzy;

import java.util.List;
import pipsandpins.dice.Die;

/** A line of the sheet. The first six are the upper section. */
@SuppressWarnings("EnumOrdinal") // The order is the sheet's own, which the rules fix.
public enum Box {
    ONES,
    TWOS,
    THREES,
    FOURS,
    FIVES,
    SIXES,
    PAIR,
    TWOPAIRS,
    THREEKIND,
    FOURKIND,
    SMALL,
    LARGE,
    HOUSE,
    CHANCE,
    YATZY;

    static final int MOST_POINTS = 50;

    public boolean upper() {
        return ordinal() <= SIXES.ordinal();
    }

    /** The face that an upper box counts. */
    public int face() {
        return ordinal() + 1;
    }

    /** What five dice are worth here; 0 if they do not fit. */
    public int score(List<Die> hand) {
        int[] counts = new int[7];
        hand.forEach(die -> counts[die.face()]++);
        int pair = highest(counts, 2, 0);
        int triple = highest(counts, 3, 0);
        return switch (this) {
            case ONES, TWOS, THREES, FOURS, FIVES, SIXES -> face() * counts[face()];
            case PAIR -> 2 * pair;
            case TWOPAIRS -> highest(counts, 2, pair) == 0 ? 0 : 2 * (pair + highest(counts, 2, pair));
            case THREEKIND -> 3 * triple;
            case FOURKIND -> 4 * highest(counts, 4, 0);
            case SMALL -> pair == 0 && counts[6] == 0 ? Die.sum(hand) : 0;
            case LARGE -> pair == 0 && counts[1] == 0 ? Die.sum(hand) : 0;
            case HOUSE -> triple > 0 && highest(counts, 2, triple) > 0 ? Die.sum(hand) : 0;
            case CHANCE -> Die.sum(hand);
            case YATZY -> highest(counts, 5, 0) > 0 ? MOST_POINTS : 0;
        };
    }

    int index() {
        return ordinal();
    }

    /** This box in a set of boxes held as bits. */
    int bit() {
        return 1 << ordinal();
    }

    /** The highest face, other than {@code except}, that at least this many dice show; 0 if there is none. */
    private static int highest(int[] counts, int alike, int except) {
        for (int face = 6; face > 0; face--) {
            if (face != except && counts[face] >= alike) {
                return face;
            }
        }
        return 0;
    }
}
