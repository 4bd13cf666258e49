package pipsandpins.game;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** What the table can rank any game's players by. A game adds others as {@link OwnMeasure}s. */
@API(status = INTERNAL)
public enum Measure {
    WINS,
    GAMES,
    RATE,

    /** Wins above the 1/n that a game of n players leads one to expect. */
    EDGE,
    /** Fewest rounds alone, with the standard dice and goal. */
    ROUNDS,
    /** Most points in one turn, likewise. */
    TURN,

    /** Wins where the others were all computers. */
    COMPUTER,
    /** Of the final scores, in any company. */
    AVERAGE,
    HIGH
}
