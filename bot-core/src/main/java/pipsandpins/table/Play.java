package pipsandpins.table;

import java.util.List;
import java.util.Optional;
import pipsandpins.dice.Dice;

/** The rules of one dice game at one moment: all that a {@link Table} needs from a game. A game with moves of
 * its own is easier to write as a {@link GameState}. */
public interface Play {
    int dice();

    int goal();

    int fewestPlayers();

    default int mostPlayers() {
        return Scoreboard.MAX_PLAYERS;
    }

    Scoreboard scores();
    /** The turn under way, or else the one that just ended. */
    Turn latest();
    /** Empty until the game is over; several if they share the win. */
    List<Integer> winners();

    Optional<Objection> objection(Move move);

    /** The same, but with the game's own reason where it has one. */
    default Optional<Reason> reasonAgainst(Move move) {
        return objection(move).map(Reason.class::cast);
    }

    /**
     * This game with that seat to move, if it may move now. Where seats move at the same time, give each that may: its
     * number becomes the scoreboard's turn, and its turn the {@link #latest}.
     */
    default Optional<Play> withMover(int seat) {
        return seat == scores().turn() ? Optional.of(this) : Optional.empty();
    }

    /** Whether it has {@link #takeBack}. */
    default boolean forgivesSlips() {
        return false;
    }

    /**
     * The game with a finished turn open again, at its last choice, and that seat to move.
     *
     * @param mayThrow false if dice have been thrown since, in which case the turn gets no more throws
     */
    default Play takeBack(Turn turn, boolean mayThrow) {
        throw new UnsupportedOperationException("This game takes no turn back");
    }
    /** Makes a move to which there is no {@link #objection}. */
    Play play(Move move, Dice dice);
    /** Ends the turn for a player who is out of time, banking what is at stake. */
    Play timeOut();
    /** The same, in a game where a missed turn may take a throw. */
    default Play timeOut(Dice dice) {
        return timeOut();
    }

    /** Whether a newcomer would be too far behind. */
    default boolean tooLateToJoin() {
        return 2 * scores().best() >= goal();
    }

    /** The same game after someone has joined or left. */
    Play with(Scoreboard scores);
    /** A new game under the same rules. */
    Play reset(int players);

    /** Whether this seat has nothing more to play while the others go on. Its result then stands. */
    default boolean done(int seat) {
        return false;
    }

    /** Whether a player wins by forfeit once everyone else has left. */
    default boolean lastPlayerWins() {
        return true;
    }

    /** False where the totals only give the players' order, and mean nothing to show. */
    default boolean playedForPoints() {
        return true;
    }

    /** The game after a throw that is due and that no player has to ask for. */
    default Optional<Play> thrownUnasked(Dice dice) {
        return Optional.empty();
    }

    /**
     * How many moves since the last throw have changed what the next player faces, as a bid does. See {@link
     * Table#position}.
     */
    default int movesSinceThrow() {
        return 0;
    }

    default boolean over() {
        return !winners().isEmpty();
    }
    /** Whether the player whose turn it is has thrown. */
    default boolean midTurn() {
        return latest().open() && !latest().hands().isEmpty();
    }

    /** The points that the player whose turn it is has not banked yet. */
    default int stake() {
        return latest().open() ? latest().points() : 0;
    }
}
