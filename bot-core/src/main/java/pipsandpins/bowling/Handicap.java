package pipsandpins.bowling;

/** A league's handicap: a percentage of the gap between a bowler's average and a basis, at most {@code cap}. */
public record Handicap(int percent, int basis, int cap) {
    public static final int NO_CAP = Card.PERFECT;
    public static final Handicap STANDARD = new Handicap(90, 200, NO_CAP);

    /** Pins added to each game. The average is a whole number, its fraction already dropped. */
    public int forAverage(int average) {
        return Math.min(cap, uncapped(average));
    }

    public int uncapped(int average) {
        return Math.max(0, basis - average) * percent / 100;
    }

    public boolean capped() {
        return cap < NO_CAP;
    }
}
