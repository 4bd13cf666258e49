package pipsandpins.feature;

import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.store.PrivateBoard;

/**
 * What a feature does with a typed command that another declares, as the daily round does with {@code /roll}. The
 * command goes to whichever the caller was engaged in last.
 */
public interface Takeover {
    /** The command's name. */
    String command();

    /** When the caller last did what this acts on. Empty if the command, with these options, is not meant for it. */
    Optional<Instant> engagedAt(Call call);

    /** As {@link Command#playsOn}. */
    default boolean playsOn(Call call, PrivateBoard board) {
        return false;
    }

    Reply run(Call call);

    /** The answer to an event that has had its effect before. */
    default Reply repeated(Call call) {
        return Reply.privately(call.words().text("engine.repeated"));
    }
}
