package pipsandpins.table.bot.game;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.engine.Arguments;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Play;
import pipsandpins.table.Reason;
import pipsandpins.text.Words;

/**
 * The chat side of a dice game. Seats, timers, provable dice, results and the rematch come with the table.
 *
 * @param <P> the game's rules and state
 */
public interface TableGame<P extends Play> {
    /** As in {@code /new pig}. Its sentences are {@code game.<key>}, {@code rules.<key>}, {@code rules.<key>.short}
     * and {@code rules.<key>.line}. */
    String key();

    /** The key of the game that this is a variant of, or else its own. A family shares commands and sentences. */
    default String family() {
        return key();
    }

    Class<P> stateType();

    /** The moves that its state holds, if any. The state is stored as JSON under the names of its records' fields. */
    default List<Class<? extends Move>> storedMoves() {
        return List.of();
    }

    /** Other names, in lower case and without spaces or hyphens. */
    default List<String> synonyms() {
        return List.of();
    }

    /**
     * Its options of {@code /new}, each with the range that this game takes. The sentence {@code <key>.range.<option>}
     * replaces the usual refusal of a number outside it.
     */
    default List<Option> options() {
        return List.of();
    }

    /** A game for one player, with the options chosen and the standard for the rest. */
    P start(Arguments chosen);

    /** Every move that the rules allow now. */
    List<Move> choices(P play);

    /** The move of a computer, which is shown no coming dice. */
    Move computer(P play, Level level);

    /** What {@code /roll} means now, given the positions of the dice that are tapped. */
    Move roll(P play, Set<Integer> tapped);

    /** The same for a button made with {@link ShownTable#roll}, which may be from a board that lags. */
    default Move rollButton(P play, Set<Integer> tapped, int variant) {
        return roll(play, tapped);
    }

    /** Whether the dice showing can be tapped. */
    default boolean tappable(P play) {
        return false;
    }

    /** Its commands beyond {@code /roll} and {@code /hold}. Start-up refuses a name that another command has. */
    default List<MoveCommand<P>> commands() {
        return List.of();
    }

    /** The sentence {@code <key>.objection.<reason>}, or for a common reason without one the shared sentence. */
    default Text explain(P play, Reason reason, Words words) {
        return words.text(words.wordingOf(family(), "objection." + Words.key(reason.name())));
    }

    /** Without its own, a game says that it has no advice, or that there is nothing to choose. */
    default Hints<P> hints() {
        return (play, shown) -> shown.words().text(choices(play).size() > 1 ? "hint.none" : "hint.no-choice");
    }

    /** Present for a solved game, whose players then get grades and puzzles. */
    default Optional<Coach<P>> coach() {
        return Optional.empty();
    }

    GameView view(P play, ShownTable shown);

    /** Present if it offers {@code pace=together}. */
    default Optional<AllAtOnce<P>> allAtOnce() {
        return Optional.empty();
    }

    /** Present if it can be a server's daily round. */
    default Optional<DailyGame> daily() {
        return Optional.empty();
    }

    /** The measures that its leaderboards rank by, the main one first. */
    List<Measure> measures();

    /** Whether it has a button on the first screen, beside the server's usual game. */
    default boolean featured() {
        return false;
    }

    /** Work that these rules need once before their moves are quick, such as solving them. Empty when it is done. */
    default Optional<Runnable> slowStart(P play) {
        return Optional.empty();
    }

    /** Runs in the build, to put what is too slow to work out at a start among the classes in this folder. */
    default void precompute(Path classes) throws IOException {}

    default P standard() {
        return start(Arguments.NONE);
    }

    default String title(Words words) {
        return words.plain("game." + key());
    }
}
