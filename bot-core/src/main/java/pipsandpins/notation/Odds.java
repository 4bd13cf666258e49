package pipsandpins.notation;

import java.util.Optional;

/** The exact chance of each total of an expression. Nothing is sampled. */
public final class Odds {
    /** The most work that the odds of one roll may take, counted in multiplications. */
    public static final long MOST_WORK = 100_000_000;

    private static final int PAIR_COST = 4;
    private static final int DIVISION_COST = 8;

    private Odds() {}

    /** Empty if they would take more than this work. */
    public static Optional<Distribution> of(Expression expression, long mostWork) {
        try {
            return Optional.of(of(expression, new Budget(mostWork)));
        } catch (Budget.Exceeded e) {
            return Optional.empty();
        }
    }

    private static Distribution of(Expression expression, Budget budget) {
        if (expression instanceof Pool pool) {
            return new PoolOdds(pool, budget).whole();
        }
        if (expression instanceof Expression.Labelled labelled) {
            return of(labelled.operand(), budget);
        }
        if (expression instanceof Expression.Rounded rounded) {
            return of(rounded.operand(), budget);
        }
        if (expression instanceof Expression.Negation negation) {
            return of(negation.operand(), budget).map(total -> -total, budget);
        }
        if (expression instanceof Expression.Best best) {
            return best.totals().stream()
                    .map(each -> of(each, budget))
                    .reduce((a, b) -> a.with(b, best::of, PAIR_COST, budget))
                    .orElseThrow();
        }
        if (expression instanceof Expression.Operation operation) {
            return of(of(operation.left(), budget), operation.operator(), of(operation.right(), budget), budget);
        }
        return Distribution.certain(((Expression.Constant) expression).value());
    }

    private static Distribution of(Distribution left, Operator operator, Distribution right, Budget budget) {
        return switch (operator) {
            case PLUS -> left.plus(right, budget);
            case MINUS -> left.plus(right.map(total -> -total, budget), budget);
            case TIMES -> left.with(right, (a, b) -> a * b, PAIR_COST, budget);
            case DIVIDED, DIVIDED_UP, SCALED, SCALED_UP -> left.with(right, operator::apply, DIVISION_COST, budget);
        };
    }
}
