package pipsandpins.snyd;

/** The claim that all cups together hold at least this many of a face. A higher count ranks first, and then a higher face. */
public record Bid(int count, int face) implements Action, Comparable<Bid> {
    /** A 1 counts as any face, so it cannot be bid. */
    public static final int LOWEST_FACE = 2;

    public static final int HIGHEST_FACE = 6;
    public static final Bid LOWEST = new Bid(1, LOWEST_FACE);

    /** The lowest bid of this face that raises it. */
    public Bid raisedTo(int other) {
        return new Bid(other > face ? count : count + 1, other);
    }

    /** The lowest bid that raises it. */
    public Bid next() {
        return raisedTo(face == HIGHEST_FACE ? LOWEST_FACE : face + 1);
    }

    @Override
    public int compareTo(Bid other) {
        return count == other.count ? Integer.compare(face, other.face) : Integer.compare(count, other.count);
    }
}
