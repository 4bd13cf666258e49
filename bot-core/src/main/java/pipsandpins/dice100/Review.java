package pipsandpins.dice100;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pipsandpins.table.Decision;

/**
 * How well one player chose between rolling and holding.
 *
 * @param slip the costliest choice that was not the best, if there was one
 */
public record Review(int decisions, int best, Optional<Slip> slip) {
    /** Smaller differences are rounding, not mistakes. */
    private static final double NEGLIGIBLE = 1e-9;

    /** A wrong choice and its cost, in the units of {@link Advice}. */
    public record Slip(Decision decision, double cost) {}

    public static Review of(List<Decision> decisions, Solver solver) {
        List<Slip> slips = decisions.stream()
                .map(d -> new Slip(
                        d, solver.advise(d.total(), d.opponents(), d.stake()).cost(d.held())))
                .filter(slip -> slip.cost() > NEGLIGIBLE)
                .toList();
        return new Review(
                decisions.size(),
                decisions.size() - slips.size(),
                slips.stream().max(Comparator.comparingDouble(Slip::cost)));
    }
}
