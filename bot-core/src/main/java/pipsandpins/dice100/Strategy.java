package pipsandpins.dice100;

import java.util.List;
import java.util.function.Function;
import pipsandpins.dice.Die;
import pipsandpins.table.Decision;
import pipsandpins.table.Level;
import pipsandpins.table.Move;

/** How a computer plays. It is shown the game, which holds no coming dice. */
public final class Strategy {
    /** An easy computer is greedy: it holds only at this multiple of the sensible stake. */
    private static final double GREED = 2.5;

    private static final int LOWEST_CLEAN_FACE = 2;

    private Strategy() {}

    /** The next move. Only a perfect player asks for the solver. */
    public static Move choose(Game game, Level level, Function<Rules, Solver> solver) {
        if (game.stake() == 0) {
            return Move.ROLL;
        }
        if (game.rules().pick()) {
            return pick(game, level);
        }
        boolean hold = switch (level) {
            case EASY -> game.stake() >= GREED * breakEven(game.dice());
            case NORMAL -> game.stake() >= breakEven(game.dice());
            case PERFECT -> {
                Decision position = Decision.of(game, Move.ROLL);
                yield solver.apply(game.rules())
                        .advise(position.total(), position.opponents(), position.stake())
                        .shouldHold();
            }
        };
        return hold ? Move.HOLD : Move.ROLL;
    }

    /** The stake at which another throw loses as much as it gains, on average. */
    private static long breakEven(int dice) {
        double bust = Rules.bustChance(dice);
        return Math.round((1 - bust) * Rules.CLEAN_MEAN * dice / bust);
    }

    /** The best level throws the lowest two and then the lowest one, or just one if that is sure to be enough. */
    private static Move pick(Game game, Level level) {
        List<Die> hand = game.latest().lastHand();
        int afterOne = Die.sum(hand) - hand.stream().mapToInt(Die::face).min().orElseThrow() + LOWEST_CLEAN_FACE;
        boolean oneWins = game.totals().get(game.turn()) + game.stake() + afterOne >= game.goal();
        return switch (level) {
            case EASY -> Move.HOLD;
            case NORMAL -> game.rollLowest(1);
            case PERFECT -> game.rollLowest(oneWins ? 1 : Math.min(2, game.mostToPick()));
        };
    }
}
