package pipsandpins.engine;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Upload;
import pipsandpins.store.PrivateBoard;

/** One command and its buttons. It reads and decides freely, then saves all that belongs together with one {@link Call#save}. */
public interface Command {
    Declaration declaration();

    /** Carries the command out, or throws a {@link Refusal}. */
    Reply run(Call call);

    /** A press on a button made with {@link ButtonData#button}. The data is whatever the client sent, so trust none of it. */
    default Reply press(Call call, ButtonData data) {
        throw ButtonData.unknown();
    }

    /** Decides the workers that it runs on. */
    default Weight weight() {
        return Weight.LIGHT;
    }

    /** The same where a file comes with it. */
    default Weight weight(Upload attached) {
        return weight();
    }

    /** The same for a press. It must not throw, whatever the data. */
    default Weight weight(ButtonData pressed) {
        return weight();
    }

    /** The answer to an event that has had its effect before. */
    default Reply repeated(Call call) {
        return Reply.privately(call.words().text("engine.repeated"));
    }

    /** By the name of the option that each completes. */
    default Map<String, Suggester> suggesters() {
        return Map.of();
    }

    /** Where what is allowed depends on another option. The options are as given, and not yet checked. */
    default Optional<OwnRanges> ranges(Call call, Map<String, String> given) {
        return Optional.empty();
    }

    /** Other names that can be typed, each with the options that it stands for. They are in no menu. */
    default Map<String, String> shortcuts() {
        return Map.of();
    }

    /** When the caller last did what this command acts on, if they are in the middle of that. See {@code Takeover}. */
    default Optional<Instant> engagedAt(Call call) {
        return Optional.empty();
    }

    /** Whether this command, typed in a private chat, is a move on that board: its game is one that the caller has yet to finish. */
    default boolean playsOn(Call call, PrivateBoard board) {
        return false;
    }

    /** Whether it belongs in the admins' menu. */
    default boolean forAdmins() {
        return declaration().access() == Declaration.Access.ADMIN;
    }
}
