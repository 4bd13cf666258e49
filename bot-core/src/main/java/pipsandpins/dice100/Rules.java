package pipsandpins.dice100;

/**
 * The settings of a game. Pig is one die.
 *
 * @param pick whether the player chooses which dice to throw again
 */
public record Rules(int dice, int goal, boolean pick) {
    public static final int MAX_DICE = 6;
    public static final int MIN_GOAL = 10;
    public static final int MAX_GOAL = 250;
    public static final Rules STANDARD = new Rules(5, 100, false);
    /** The mean of a die that does not show 1. */
    static final int CLEAN_MEAN = 4;

    public Rules {
        if (dice < 1 || dice > MAX_DICE || goal < MIN_GOAL || goal > MAX_GOAL) {
            throw new IllegalArgumentException("1 to 6 dice and a goal of 10 to 250, not " + dice + " and " + goal);
        }
    }

    /** The chance of at least one 1 among this many dice. */
    static double bustChance(int dice) {
        return 1 - Math.pow(5.0 / 6, dice);
    }
}
