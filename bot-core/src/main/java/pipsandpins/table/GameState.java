package pipsandpins.table;

import java.util.Optional;
import pipsandpins.dice.Dice;

/**
 * A {@link Play} in a game's own terms. It is given only moves of its own type, and only allowed ones to make.
 *
 * @param <S> the implementing type
 * @param <M> its moves, as a rule a sealed interface that extends {@link Move.Own}
 */
public interface GameState<S extends GameState<S, M>, M extends Move> extends Play {
    Class<M> moveType();

    /** Why the player to move may not do this, if so. It is not asked once the game is over. */
    Optional<Reason> check(M move);

    S after(M move, Dice dice);

    @Override
    S timeOut();

    @Override
    S with(Scoreboard scores);

    @Override
    S reset(int players);

    /** The total that ends the game, or 0 if no total does. */
    @Override
    default int goal() {
        return 0;
    }

    @Override
    default int fewestPlayers() {
        return 1;
    }

    /**
     * In a race, joining closes when someone is halfway to the goal. In any other game it closes after the first lap.
     */
    @Override
    default boolean tooLateToJoin() {
        return goal() > 0 ? Play.super.tooLateToJoin() : scores().lap() > 1;
    }

    @Override
    default Optional<Reason> reasonAgainst(Move move) {
        if (over()) {
            return Optional.of(Objection.GAME_OVER);
        }
        if (scores().playing().size() < fewestPlayers()) {
            return Optional.of(Objection.TOO_FEW_PLAYERS);
        }
        if (moveType().isInstance(move)) {
            return check(moveType().cast(move));
        }
        return Optional.of(move instanceof Move.Hold ? Objection.NO_HOLDING : Objection.NOT_ALLOWED);
    }

    @Override
    default Optional<Objection> objection(Move move) {
        return reasonAgainst(move).map(reason -> reason instanceof Objection common ? common : Objection.NOT_ALLOWED);
    }

    @Override
    default S play(Move move, Dice dice) {
        reasonAgainst(move).ifPresent(reason -> {
            throw new IllegalStateException(reason.name());
        });
        return after(moveType().cast(move), dice);
    }
}
