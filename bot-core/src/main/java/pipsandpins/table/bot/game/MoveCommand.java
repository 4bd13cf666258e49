package pipsandpins.table.bot.game;

import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Suggestion;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.ButtonData;
import pipsandpins.table.Move;
import pipsandpins.text.Words;

/** A command of one game that stands for a move. The table sees to whose turn it is, and saves. */
public interface MoveCommand<P> {
    Declaration declaration();

    /** Throws a {@link Refusal} if the options name no move. */
    Move typed(P play, Arguments arguments, Words words);

    /** The move behind a button made with {@link ShownTable#move}. The value is whatever the client sent. */
    default Move pressed(String value) {
        throw ButtonData.unknown();
    }

    /** Values for its one option; none if it is not completed. The game is the one in play, if any. */
    default Stream<Suggestion> suggestions(Optional<P> play, Words words) {
        return Stream.empty();
    }
}
