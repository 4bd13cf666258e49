package pipsandpins.commands.table;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Optional;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;
import pipsandpins.dice100.Solver;
import pipsandpins.dice100.Strategy;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Play;

/** Solves each set of rules when it is first needed, and keeps the results in bounded memory. */
final class Solvers {
    /** A solution holds one chance for each pair of totals, so this is 16 MB. */
    private static final long MOST_CHANCES = 2_000_000;

    private final LoadingCache<Rules, Solver> solved = Caffeine.newBuilder()
            .maximumWeight(MOST_CHANCES)
            .<Rules, Solver>weigher((rules, solver) -> rules.goal() * rules.goal())
            .executor(Runnable::run)
            .build(Solver::new);

    Solver of(Rules rules) {
        return solved.get(rules);
    }

    /** The solver for a game, if it has one. */
    Optional<Solver> of(Play play) {
        return play instanceof Game game && !game.rules().pick() ? Optional.of(of(game.rules())) : Optional.empty();
    }

    /** A computer's move. A game without choices is just rolled. */
    Move choose(Play play, Level level) {
        return play instanceof Game game ? Strategy.choose(game, level, this::of) : Move.ROLL;
    }
}
