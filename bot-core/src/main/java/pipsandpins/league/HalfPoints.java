package pipsandpins.league;

/** League points, counted in halves because a tie splits them. */
public record HalfPoints(int halves) {
    public static final HalfPoints NONE = new HalfPoints(0);

    public HalfPoints plus(HalfPoints more) {
        return new HalfPoints(halves + more.halves);
    }

    /** "3" or "2.5", in every language. */
    @Override
    public String toString() {
        return halves / 2 + (halves % 2 == 0 ? "" : ".5");
    }
}
