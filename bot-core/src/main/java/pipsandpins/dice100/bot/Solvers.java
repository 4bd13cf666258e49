package pipsandpins.dice100.bot;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import pipsandpins.dice100.Rules;
import pipsandpins.dice100.Solver;

/** Solves each set of rules when it is first needed, and keeps the results in bounded memory. */
final class Solvers {
    /** A solution holds one chance for each pair of totals, so this is 16 MB. */
    private static final long MOST_CHANCES = 2_000_000;

    private static final LoadingCache<Rules, Solver> SOLVED = Caffeine.newBuilder()
            .maximumWeight(MOST_CHANCES)
            .<Rules, Solver>weigher((rules, solver) -> rules.goal() * rules.goal())
            .executor(Runnable::run)
            .build(Solver::new);

    private Solvers() {}

    static Solver of(Rules rules) {
        return SOLVED.get(rules);
    }

    static boolean ready(Rules rules) {
        return SOLVED.getIfPresent(rules) != null;
    }
}
