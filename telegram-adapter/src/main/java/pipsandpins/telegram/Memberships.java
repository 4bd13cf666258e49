package pipsandpins.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import pipsandpins.chat.Bot;
import pipsandpins.chat.Channel;

/** The bot being added to a chat or removed from one, and a group becoming a supergroup. */
final class Memberships {
    /** Delays a supergroup's greeting: an upgrade first looks like a new group, and news of the move comes later. */
    private static final Executor AFTER_ANY_UPGRADE =
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);

    private static final CompletableFuture<Void> NOTHING = CompletableFuture.completedFuture(null);

    private final Bot bot;
    private final Outbox outbox;
    private final Cache<Long, Boolean> upgraded = Caffeine.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    Memberships(Bot bot, Outbox outbox) {
        this.bot = bot;
        this.outbox = outbox;
    }

    /** Handles a change of the bot's membership. Broadcast channels are ignored, since nobody can play there. */
    CompletableFuture<Void> changed(JsonNode change) {
        if (change.path("chat").path("type").asText().equals("channel")) {
            return NOTHING;
        }
        Channel channel = Chats.channel(change);
        if (!Members.present(change.path("new_chat_member"))) {
            outbox.drop(Chats.id(channel.server()));
            return bot.removed(channel.server());
        }
        return Members.present(change.path("old_chat_member")) ? NOTHING : added(change);
    }

    /** In a private chat the greeting is the answer to /start. */
    CompletableFuture<Void> added(JsonNode news) {
        Channel channel = Chats.channel(news);
        boolean supergroup = news.path("chat").path("type").asText().equals("supergroup");
        return bot.joined(
                channel.server(), news.path("from").path("language_code").asText(), hello -> {
                    Runnable greet = () -> {
                        if (!channel.server().privateChat()
                                && upgraded.getIfPresent(Chats.id(channel.server())) == null) {
                            outbox.post(channel, hello, Asker.NOBODY);
                        }
                    };
                    (supergroup ? AFTER_ANY_UPGRADE : (Executor) Runnable::run).execute(greet);
                });
    }

    CompletableFuture<Void> moved(long from, long to) {
        upgraded.put(to, true);
        outbox.redirect(from, to);
        return bot.moved(Chats.server(from), Chats.server(to));
    }
}
