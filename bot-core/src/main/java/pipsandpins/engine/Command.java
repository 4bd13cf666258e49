package pipsandpins.engine;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;

/** One command and its buttons. It reads and decides freely, then saves at most once, with {@link Call#save}. */
public interface Command {
    Declaration declaration();

    /** Carries the command out, or throws a {@link Refusal}. */
    Reply run(Call call);

    /** A press on a button made with {@link ButtonData#button}. The data is whatever the client sent, so trust none of it. */
    default Reply press(Call call, ButtonData data) {
        throw ButtonData.unknown();
    }

    /** The answer to an event that has had its effect before. */
    default Reply repeated(Call call) {
        return Reply.privately(call.words().text("engine.repeated"));
    }

    /** By the name of the option that each completes. */
    @API(status = INTERNAL)
    default Map<String, Suggester> suggesters() {
        return Map.of();
    }

    /** Where what is allowed depends on another option. The options are as given, and not yet checked. */
    @API(status = INTERNAL)
    default Optional<OwnRanges> ranges(Call call, Map<String, String> given) {
        return Optional.empty();
    }

    /** Whether it belongs in the admins' menu. */
    @API(status = INTERNAL)
    default boolean forAdmins() {
        return declaration().access() == Declaration.Access.ADMIN;
    }
}
