package pipsandpins.game;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.engine.Arguments;
import pipsandpins.store.Fields;
import pipsandpins.table.Level;
import pipsandpins.table.Move;
import pipsandpins.table.Objection;
import pipsandpins.table.Play;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.text.Words;

/**
 * A dice game as a plug-in. Its rules are a {@link Play}; this is all else that the table needs. Seats, timers, provable
 * dice, results and the rematch come with the table. Every {@link Table} passed here is one of this game.
 */
@API(status = INTERNAL)
public interface TableGame {
    /** As in {@code /new pig}. Its sentences are {@code game.<key>} and {@code rules.<key>}. */
    String key();

    /** Other names, in lower case and without spaces or hyphens. */
    default List<String> synonyms() {
        return List.of();
    }

    /** Its options of {@code /new}. Games that give an option the same name share it. */
    default List<Option> options() {
        return List.of();
    }

    /** A game for one player, as chosen or else standard. Throws a {@link Refusal} at a choice that it cannot take. */
    Play start(Arguments chosen, Words words);

    /** Every move that the rules allow now. */
    List<Move> choices(Table table);

    /** The move of a computer, which is shown no coming dice. */
    Move computer(Play play, Level level);

    /** What a plain {@code /roll} throws now, given the dice that are tapped. */
    default Move roll(Table table) {
        return Move.ROLL;
    }

    /** The same for a button made with {@link ShownTable#roll}, which may be from a board that lags. */
    default Move rollButton(Table table, int variant) {
        return roll(table);
    }

    /** Whether the dice showing can be tapped. */
    default boolean tappable(Play play) {
        return false;
    }

    /** Its moves beyond {@code /roll} and {@code /hold}. */
    default List<MoveCommand> commands() {
        return List.of();
    }

    /** Why a move is refused. A sentence {@code <key>.objection.<name>} replaces the shared one. */
    default Text explain(Play play, Move move, Objection objection, Words words) {
        return words.text(words.wordingOf(key(), "objection." + Words.key(objection)));
    }

    Hints hints();

    GameView view(ShownTable shown);

    /** What its leaderboards rank by, the main one first. */
    List<Measure> measures();

    /** How many of its boards the overview may show. */
    default int headlines() {
        return 1;
    }

    /** Writes what the game holds beyond its scoreboard and latest turn. These names are a stored format. */
    void write(Play play, ObjectNode json);

    Play read(Scoreboard scores, Turn latest, Fields json);

    /** Work that these rules need once before their moves are quick, such as solving them. Empty when it is done. */
    default Optional<Runnable> slowStart(Play play) {
        return Optional.empty();
    }

    /** Runs in the build, to put what is too slow to work out at a start among the classes in this folder. */
    default void precompute(Path classes) throws IOException {}

    default Play standard() {
        return start(Arguments.NONE, Words.in(""));
    }

    default String title(Words words) {
        return words.plain("game." + key());
    }
}
