package pipsandpins.feature;

import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.store.Change;

/**
 * Work that has fallen due in a channel. It runs in line with that channel's requests.
 *
 * @param id tells it from all other deadlines
 * @param language for the work, unless the server has chosen one; may be empty
 * @param routine present for a post that nobody is waiting for. Thousands can fall due at once, so they go out more
 *     slowly, and only as fast as the platform takes them
 */
public record Deadline(Channel channel, String id, String language, Work work, Optional<Routine> routine) {
    public Deadline(Channel channel, String id, String language, Work work) {
        this(channel, id, language, work, Optional.empty());
    }

    @FunctionalInterface
    public interface Work {
        /**
         * Gives what to post, if anything. It must look again whether it is due, since a request may have come first.
         *
         * @param upSince since when players have been able to reach the bot; earlier waiting does not count
         */
        Optional<Reply> run(Call call, Instant upSince);
    }

    /**
     * What to save if such a post does not go out.
     *
     * @param stillDue takes back what the work saved, for a post that was still waiting when the bot stopped
     */
    public record Routine(Refused ifRefused, Change stillDue) {}

    @FunctionalInterface
    public interface Refused {
        /** The permission has no name where the platform gives none. */
        void note(Call call, String permission);
    }
}
