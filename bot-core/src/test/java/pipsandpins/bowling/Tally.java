package pipsandpins.bowling;

/** Adds up one bowler's traditional games, which must come in the order bowled. */
public final class Tally {
    private Career career;

    /** A handicap rests on earlier nights once they hold {@code minimumGames}. */
    public Tally(Handicap handicap, int minimumGames) {
        career = Career.after(Career.Sum.NONE, handicap, minimumGames);
    }

    /** Adds a game. One before the period matters only to later handicaps, and one after it not at all. */
    public void add(Bowled bowled, boolean inPeriod) {
        Career next = career.plus(bowled);
        if (inPeriod) {
            career = next;
        } else if (games() == 0) {
            career = Career.after(next.ever(), career.handicap(), career.minimumGames());
        }
    }

    public int games() {
        return career.counted().games();
    }

    public long pins() {
        return career.counted().pins();
    }

    /** Pins a game, with the fraction dropped. */
    public int average() {
        return career.counted().average();
    }

    public int high() {
        return career.high();
    }

    /** The best three games in a row on one night, or 0. */
    public int highSeries() {
        return career.highSeries();
    }

    /** The best game plus the handicap from the average before that night; a newcomer's includes the night itself. */
    public int highWithHandicap() {
        return career.bestWithHandicap().score();
    }
}
