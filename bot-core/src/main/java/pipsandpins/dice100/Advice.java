package pipsandpins.dice100;

/**
 * What rolling and holding are worth with best play afterwards. Against opponents a value is the chance of
 * winning; alone it is minus the number of rounds still needed after this one. Higher is better in both.
 */
public record Advice(double roll, double hold) {
    public boolean shouldHold() {
        return hold > roll;
    }

    public double best() {
        return Math.max(roll, hold);
    }
    /** How much worse this choice is than the best one. */
    public double cost(boolean held) {
        return best() - (held ? hold : roll);
    }
}
