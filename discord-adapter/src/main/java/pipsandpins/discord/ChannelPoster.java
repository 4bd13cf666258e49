package pipsandpins.discord;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.channel.middleman.GuildMessageChannel;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;

/** Posts in a channel without an interaction to answer, where the bot may. */
final class ChannelPoster {

    private static final int MOST_CHANNELS = 20_000;
    private static final Logger LOG = LoggerFactory.getLogger(ChannelPoster.class);

    /** What the bot lacked in a channel that JDA does not cache, when it last heard from there. */
    private final Cache<String, Map<Request.Ability, String>> lacking = Caffeine.newBuilder()
            .maximumSize(MOST_CHANNELS)
            .executor(Runnable::run)
            .build();

    private final Boards boards;
    private final Emojis emojis;

    ChannelPoster(Boards boards, Emojis emojis) {
        this.boards = boards;
        this.emojis = emojis;
    }

    void heardFrom(Request request) {
        if (request.context().missing().isEmpty()) {
            lacking.invalidate(request.channel().id());
        } else {
            lacking.put(request.channel().id(), request.context().missing());
        }
    }

    /**
     * Permissions are checked first: refused requests count towards a ban. JDA caches neither private nor archived threads,
     * so those are posted to by their id, until Discord refuses.
     */
    CompletableFuture<?> send(Guild guild, String channelId, Reply reply) {
        GuildMessageChannel channel = guild.getChannelById(GuildMessageChannel.class, channelId);
        Map<Request.Ability, String> missing = channel == null
                ? Objects.requireNonNullElse(lacking.getIfPresent(channelId), Map.of())
                : Requests.missing(channel);
        if (missing.containsKey(Request.Ability.POST)) {
            return CompletableFuture.completedFuture(null);
        }
        Messages message = new Messages(missing.isEmpty() && channel != null ? reply : reply.withoutFiles(), emojis);
        CompletableFuture<Long> sent = channel != null
                ? channel.sendMessage(message.fresh()).submit().thenApply(Message::getIdLong)
                : new RestActionImpl<Long>(
                                guild.getJDA(),
                                Route.Messages.SEND_MESSAGE.compile(channelId),
                                message.fresh()
                                        .toData()
                                        .put(
                                                "nonce",
                                                Long.toUnsignedString(ThreadLocalRandom.current()
                                                        .nextLong()))
                                        .put("enforce_nonce", true),
                                (response, request) -> response.getObject().getUnsignedLong("id"))
                        .submit();
        return sent.thenAccept(id -> {
                    boards.sawMessage(Long.parseUnsignedLong(channelId), id);
                    boards.wrote(
                            guild.getJDA(),
                            reply,
                            new Boards.Spot(Long.parseUnsignedLong(channelId), id, "", false, 0, true));
                })
                .exceptionally(failure -> {
                    if (Failures.refused(failure)) {
                        lacking.put(channelId, Map.of(Request.Ability.POST, ""));
                    }
                    LOG.warn("Could not post on Discord: {}", failure.getMessage());
                    return null;
                });
    }
}
