package pipsandpins.chat;

import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One event from a front end.
 *
 * @param id the same if the platform delivers the event again, and never otherwise
 * @param user null if the sender is anonymous
 */
public record Request(String id, Channel channel, @Nullable User user, Input input, Context context) {
    /** Something the bot may lack the right to do in a channel. */
    public enum Ability {
        /** Posting without being asked. Its permission has no name where nobody can grant it. */
        POST,
        ATTACH,
        /** Being in the server at all. Where only its commands are installed, nothing tells the bot when they are removed. */
        MEMBERSHIP,
        /** Showing a message to one member alone. */
        WHISPER,
        /** Showing its answers to anyone but the asker. */
        ANSWER_PUBLICLY,
        /** Showing a {@linkplain Reply#toast toast} beside a board. Where it is missing, a board gets none. */
        TOAST
    }

    /**
     * What the platform knows about a request.
     *
     * @param language a language tag, or empty
     * @param admin may ask the platform, so it is called only when it matters
     * @param missing the platform's name for each permission that the bot lacks here
     * @param backlog whether the event waited while the bot was away
     * @param memberOf whether the sender is still in that group, for a request from a private board. It too may ask
     * @param group the group's name, which its members' private boards show; empty on a platform without such boards
     */
    public record Context(
            String language,
            BooleanSupplier admin,
            Map<Ability, String> missing,
            boolean backlog,
            Predicate<Server> memberOf,
            String group) {
        /** For a platform that has no private boards. */
        public Context(String language, BooleanSupplier admin, Map<Ability, String> missing, boolean backlog) {
            this(language, admin, missing, backlog, server -> true, "");
        }
    }
}
