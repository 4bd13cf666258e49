package pipsandpins.table;

/** How well a computer player plays. */
public enum Level {
    EASY,
    NORMAL,
    PERFECT
}
