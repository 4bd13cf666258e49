package pipsandpins.discord;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.dv8tion.jda.api.entities.channel.middleman.GuildMessageChannel;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;

/** Posts that nobody asked for, and how far down each channel the bot's own messages have pushed older ones. */
final class Posts {
    /** Without the message intents only the bot's own messages can be counted. */
    private static final int BURIED_UNDER = 5;

    private static final int MOST_CHANNELS = 20_000;
    private static final Logger LOG = LoggerFactory.getLogger(Posts.class);

    /** Ids grow with time, so an interaction's id tells that its answer lies below every older message. */
    private final Cache<Long, List<Long>> latest = Caffeine.newBuilder()
            .maximumSize(MOST_CHANNELS)
            .executor(Runnable::run)
            .build();

    void note(long channel, long id) {
        latest.asMap()
                .merge(
                        channel,
                        List.of(id),
                        (older, added) -> Stream.concat(added.stream(), older.stream())
                                .limit(BURIED_UNDER)
                                .toList());
    }

    boolean buried(long channel, long message) {
        List<Long> ids = latest.getIfPresent(channel);
        return ids != null && ids.size() == BURIED_UNDER && ids.stream().allMatch(id -> id > message);
    }

    /** Permissions are checked first: refused requests count towards a ban. */
    CompletableFuture<?> send(GuildMessageChannel channel, Reply reply) {
        Map<Request.Ability, String> missing = Requests.missing(channel);
        if (missing.containsKey(Request.Ability.POST)) {
            return CompletableFuture.completedFuture(null);
        }
        Messages message = new Messages(reply);
        return channel.sendMessage(missing.isEmpty() ? message.fresh() : message.withoutFiles())
                .submit()
                .thenAccept(sent -> note(channel.getIdLong(), sent.getIdLong()))
                .exceptionally(failure -> {
                    LOG.warn("Could not post on Discord: {}", failure.getMessage());
                    return null;
                });
    }
}
