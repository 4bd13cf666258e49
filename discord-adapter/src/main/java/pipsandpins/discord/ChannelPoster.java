package pipsandpins.discord;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildMessageChannel;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import net.dv8tion.jda.internal.requests.restaction.MessageCreateActionImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;

/** Posts in a channel without an interaction to answer, where the bot may. */
final class ChannelPoster {
    private static final int MOST_CHANNELS = 20_000;

    /** Nothing tells the bot when a channel that has refused it opens again, so it tries after this long. */
    private static final Duration SILENCE = Duration.ofMinutes(10);

    private static final Logger LOG = LoggerFactory.getLogger(ChannelPoster.class);

    /**
     * What Discord last said that the bot lacks in a channel.
     *
     * @param cached what JDA's cache said at that time. Once that changes, it is the newer news
     */
    private record Heard(
            Map<Request.Ability, String> missing, Optional<Map<Request.Ability, String>> cached, Instant until) {}

    /** By channel, for those where the cache did not say the same. */
    private final Cache<String, Heard> heard = Caffeine.newBuilder()
            .maximumSize(MOST_CHANNELS)
            .executor(Runnable::run)
            .build();

    private final Boards boards;
    private final Emojis emojis;
    private final Clock clock;
    private final Queue<CompletableFuture<?>> underWay = new ConcurrentLinkedQueue<>();

    ChannelPoster(Boards boards, Emojis emojis, Clock clock) {
        this.clock = clock;
        this.boards = boards;
        this.emojis = emojis;
    }

    void heardFrom(GuildChannel channel, Map<Request.Ability, String> missing) {
        Map<Request.Ability, String> permissions = new HashMap<>(missing);
        permissions.remove(Request.Ability.TOAST);
        note(channel.getGuild(), channel.getId(), permissions, Instant.MAX);
    }

    private void note(Guild guild, String channelId, Map<Request.Ability, String> missing, Instant until) {
        Optional<Map<Request.Ability, String>> cached = cached(guild, channelId);
        if (cached.orElse(Map.of()).equals(missing)) {
            heard.invalidate(channelId);
        } else {
            heard.put(channelId, new Heard(missing, cached, until));
        }
    }

    /** The one check before any post that nobody asked for. Refused requests count towards a ban. */
    boolean mayPost(Guild guild, String channelId) {
        return !missing(guild, channelId).containsKey(Request.Ability.POST);
    }

    private Map<Request.Ability, String> missing(Guild guild, String channelId) {
        Optional<Map<Request.Ability, String>> cached = cached(guild, channelId);
        return Optional.ofNullable(heard.getIfPresent(channelId))
                .filter(last -> last.cached().equals(cached) && clock.instant().isBefore(last.until()))
                .map(Heard::missing)
                .or(() -> cached)
                .orElse(Map.of());
    }

    private static Optional<Map<Request.Ability, String>> cached(Guild guild, String channelId) {
        return Optional.ofNullable(guild.getGuildChannelById(channelId)).map(Permissions::missing);
    }

    /**
     * Posts the reply, and gives what the bot lacks if it may not. JDA caches neither private nor archived threads, so
     * those are posted to by id until Discord refuses.
     */
    CompletableFuture<Map<Request.Ability, String>> send(Guild guild, String channelId, Reply reply) {
        return send(guild, channelId, reply, ThreadLocalRandom.current().nextLong());
    }

    /** For some minutes, Discord takes a post with the same nonce for the same post. */
    CompletableFuture<Map<Request.Ability, String>> send(Guild guild, String channelId, Reply reply, long nonce) {
        if (!mayPost(guild, channelId)) {
            return CompletableFuture.completedFuture(missing(guild, channelId));
        }
        GuildMessageChannel channel = guild.getChannelById(GuildMessageChannel.class, channelId);
        Reply allowed = channel != null && missing(guild, channelId).isEmpty() ? reply : reply.withoutFiles();
        Messages message = new Messages(allowed, emojis);
        // Not through the channel's own method, which would check the permissions again, against the cache alone.
        CompletableFuture<Long> sent = channel != null
                ? new MessageCreateActionImpl(channel)
                        .applyData(message.fresh())
                        .setNonce(Long.toUnsignedString(nonce))
                        .submit()
                        .thenApply(Message::getIdLong)
                : new RestActionImpl<Long>(
                                guild.getJDA(),
                                Route.Messages.SEND_MESSAGE.compile(channelId),
                                message.fresh()
                                        .toData()
                                        .put("nonce", Long.toUnsignedString(nonce))
                                        .put("enforce_nonce", true),
                                (response, request) -> response.getObject().getUnsignedLong("id"))
                        .submit();
        underWay.add(sent);
        return sent.whenComplete((id, failure) -> underWay.removeIf(CompletableFuture::isDone))
                .thenApply(id -> {
                    boards.sawMessage(Long.parseUnsignedLong(channelId), id);
                    boards.wrote(
                            guild.getJDA(),
                            reply,
                            new Boards.Spot(Long.parseUnsignedLong(channelId), id, "", false, 0, true));
                    return Map.<Request.Ability, String>of();
                })
                .exceptionallyCompose(failure -> sent.isCancelled()
                        ? CompletableFuture.failedFuture(failure)
                        : afterFailure(guild, channelId, allowed, failure));
    }

    private CompletableFuture<Map<Request.Ability, String>> afterFailure(
            Guild guild, String channelId, Reply reply, Throwable failure) {
        if (Failures.refused(failure) && !reply.files().isEmpty()) {
            return send(guild, channelId, reply.withoutFiles());
        }
        if (Failures.channelClosed(failure)) {
            note(
                    guild,
                    channelId,
                    Map.of(Request.Ability.POST, ""),
                    clock.instant().plus(SILENCE));
        }
        LOG.warn("Could not post on Discord: {}", failure.getMessage());
        return CompletableFuture.completedFuture(mayPost(guild, channelId) ? Map.of() : missing(guild, channelId));
    }

    /** Tells those who wait for a post that it will not go out. */
    void giveUp() {
        underWay.forEach(post -> post.cancel(false));
    }
}
