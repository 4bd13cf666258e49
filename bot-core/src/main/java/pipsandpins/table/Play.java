package pipsandpins.table;

import java.util.List;
import java.util.Optional;
import pipsandpins.dice.Dice;

/** The rules of one dice game at one moment: all that a {@link Table} needs from a game. Each move gives a new value. */
public interface Play {
    int dice();

    /** The total that ends the game, or 0 if no total does. */
    default int goal() {
        return 0;
    }

    default int fewestPlayers() {
        return 1;
    }

    default int mostPlayers() {
        return Scoreboard.MAX_PLAYERS;
    }

    Scoreboard scores();
    /** The turn under way, or else the one that just ended. */
    Turn latest();
    /** Empty until the game is over; several if they share the win. */
    List<Integer> winners();

    /** Why the player to move may not do this, if so: a common {@link Objection}, or a reason of the game's own. */
    Optional<Reason> objection(Move move);

    /** Throws if there is an {@link #objection}. */
    default void requireAllowed(Move move) {
        objection(move).ifPresent(reason -> {
            throw new IllegalStateException(reason.name());
        });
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

    /** Ends the turn of a player who is out of time. In some games that takes a throw. */
    Play timeOut(Dice dice);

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
