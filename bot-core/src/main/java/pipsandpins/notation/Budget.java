package pipsandpins.notation;

/** Counts the work of finding odds, so that the same input is accepted or refused on any machine. */
final class Budget {
    static final int MOST_TOTALS = 200_000;

    /** The most numbers in one table: eight megabytes. */
    static final int MOST_CELLS = 1 << 20;

    static final class Exceeded extends RuntimeException {
        Exceeded() {
            super(null, null, false, false);
        }
    }

    private long left;

    /** {@code work} is counted in multiplications, and a slower step counts as several. */
    Budget(long work) {
        left = work;
    }

    /** Call it before the work is done. */
    void spend(long work) {
        left -= work;
        require(left >= 0);
    }

    static void require(boolean affordable) {
        if (!affordable) {
            throw new Exceeded();
        }
    }
}
