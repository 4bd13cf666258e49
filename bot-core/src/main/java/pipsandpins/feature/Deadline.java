package pipsandpins.feature;

import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;

/**
 * Work that has fallen due in a channel. It runs in line with that channel's requests.
 *
 * @param id tells it from all other deadlines
 * @param language for the work, unless the server has chosen one; may be empty
 * @param ifRefused present for a post that nobody is waiting for. Thousands can fall due at once, so they go out more
 *     slowly, and only as fast as the platform takes them
 */
public record Deadline(Channel channel, String id, String language, Work work, Optional<Refused> ifRefused) {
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

    @FunctionalInterface
    public interface Refused {
        /** The permission has no name where the platform gives none. */
        void note(Call call, String permission);
    }
}
