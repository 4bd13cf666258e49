package pipsandpins.feature;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Instant;
import java.util.Optional;
import org.apiguardian.api.API;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;

/**
 * Work that has fallen due in a channel. It runs in line with that channel's requests.
 *
 * @param id tells it from all other deadlines
 * @param language for the work, unless the server has chosen one; may be empty
 */
@API(status = INTERNAL)
public record Deadline(Channel channel, String id, String language, Work work) {
    @FunctionalInterface
    public interface Work {
        /**
         * Gives what to post, if anything. It must look again whether it is due, since a request may have come first.
         *
         * @param upSince since when players have been able to reach the bot; earlier waiting does not count
         */
        Optional<Reply> run(Call call, Instant upSince);
    }
}
