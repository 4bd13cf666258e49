package pipsandpins.table.bot.game;

/** What the table can rank any game's players by.  */
public enum Measure {
    WINS,
    GAMES,
    RATE,

    /** Wins above the 1/n that a game of n players leads one to expect. */
    EDGE,
    /** Fewest rounds alone, with the standard dice and goal. */
    ROUNDS,
    /** Most points in one turn, with the standard dice and goal. */
    TURN,

    /** Wins where the others were all computers. */
    COMPUTER,
    /** Mean final score, whether played alone, against computers or against people. */
    AVERAGE,
    HIGH
}
