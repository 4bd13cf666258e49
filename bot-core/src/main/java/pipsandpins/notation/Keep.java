package pipsandpins.notation;

/**
 * Which dice count: a number of them from one end, or all but some at each end.
 *
 * @param kept 0 if dice are dropped instead
 */
public record Keep(int kept, boolean highest, int droppedLow, int droppedHigh) {
    static final Keep ALL = new Keep(0, false, 0, 0);

    static Keep only(int dice, boolean highest) {
        return new Keep(dice, highest, 0, 0);
    }

    boolean all() {
        return equals(ALL);
    }

    int of(int dice) {
        return kept > 0 ? kept : dice - droppedLow - droppedHigh;
    }

    /** How many dice below the kept ones are left out. */
    int below(int dice) {
        return highest ? dice - kept : droppedLow;
    }

    @Override
    public String toString() {
        return kept > 0
                ? (highest ? "kh" : "kl") + kept
                : (droppedLow > 0 ? "dl" + droppedLow : "") + (droppedHigh > 0 ? "dh" + droppedHigh : "");
    }
}
