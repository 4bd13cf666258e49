package pipsandpins.engine;

/** What a piece of work costs, which decides the workers that do it. */
public enum Weight {
    /** A move. */
    LIGHT,
    /** Reads a server's whole history, solves a game or draws a picture. */
    HEAVY,
    /** Takes seconds and a good part of a small heap, as a spreadsheet does. */
    BULK
}
