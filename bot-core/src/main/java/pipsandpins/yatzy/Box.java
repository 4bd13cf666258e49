package pipsandpins.yatzy;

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
}
