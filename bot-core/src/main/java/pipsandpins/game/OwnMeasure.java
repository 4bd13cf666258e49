package pipsandpins.game;

import java.util.function.ToIntBiFunction;

/**
 * Something that one game counts and ranks its players by. Its sentences are {@code measure.<key>},
 * {@code button.by.<key>} and {@code column.<key>}.
 *
 * @param key in lower-case letters. It is stored with each result
 * @param figure what a seat made of it in a game that has ended
 */
public record OwnMeasure<P>(String key, Ranked ranked, ToIntBiFunction<P, Integer> figure) {
    /** Higher is better in both. */
    public enum Ranked {
        BY_SUM,
        BY_BEST_GAME
    }
}
