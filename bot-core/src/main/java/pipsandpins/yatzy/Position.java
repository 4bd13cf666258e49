package pipsandpins.yatzy;

import java.util.List;
import pipsandpins.dice.Die;
import pipsandpins.table.Move;

/** All that the best move in the middle of a turn depends on. */
public record Position(OpenBoxes open, int upper, List<Die> hand, int throwsLeft) {
    /** Smaller differences are rounding, not mistakes. */
    static final double NEGLIGIBLE = 1e-3;

    public Position {

        hand = List.copyOf(hand);
    }

    /** Of the player to move. */
    public static Position of(Yatzy game) {
        return new Position(game.sheet().open(), game.sheet().towardsBonus(), game.hand(), game.throwsLeft());
    }

    /** Every different move, best first. */
    public List<Plan.Advice> moves() {
        return Plan.exact(open, upper).ranked(hand, throwsLeft);
    }

    /** The points that a move gives away on average; exactly 0 for the best. */
    public double cost(Move move) {
        Plan plan = Plan.exact(open, upper);
        double cost = plan.best(hand, throwsLeft).toCome() - plan.toCome(hand, throwsLeft, move);
        return cost < NEGLIGIBLE ? 0 : cost;
    }
}
