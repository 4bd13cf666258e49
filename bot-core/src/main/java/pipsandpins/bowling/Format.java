package pipsandpins.bowling;

/** A way of scoring. Only traditional games enter averages. */
public enum Format {
    TRADITIONAL,
    /** World Bowling's current-frame scoring: a strike is 30, a spare 10 plus the first ball, and no fill balls. */
    WORLD,
    /** Nine pins on a full rack count as a strike. */
    NOTAP
}
