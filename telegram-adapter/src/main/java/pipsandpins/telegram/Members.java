package pipsandpins.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.telegram.telegrambots.meta.api.methods.groupadministration.GetChatMember;
import pipsandpins.chat.Stopwatch;

/** Who is still in a group. Telegram does not tell when someone leaves a large one, so it is asked. */
final class Members {
    private static final Duration REMEMBERED = Duration.ofMinutes(1);
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final int MOST_KEPT = 20_000;

    private record Member(long chat, long user) {}

    private final TelegramApi api;
    private final Cache<Member, Boolean> known;

    Members(TelegramApi api, Clock clock) {
        this.api = api;
        known = Caffeine.newBuilder()
                .maximumSize(MOST_KEPT)
                .expireAfterWrite(REMEMBERED)
                .ticker(new Stopwatch(clock)::nanos)
                .executor(Runnable::run)
                .build();
    }

    /** Whether this ChatMember is in the chat. One who is restricted may or may not be. */
    static boolean present(JsonNode state) {
        return state.has("status")
                && !state.path("status").asText().matches("left|kicked")
                && state.path("is_member").asBoolean(true);
    }

    void saw(long chat, long user) {
        known.put(new Member(chat, user), true);
    }

    boolean include(long chat, long user) {
        // Asked outside the cache's lock, which other members share.
        Member member = new Member(chat, user);
        return Objects.requireNonNullElseGet(known.getIfPresent(member), () -> ask(member));
    }

    /** Telegram promises an answer only where the bot is an admin, so nobody is shut out for lack of one. */
    private boolean ask(Member member) {
        boolean present = api.call(GetChatMember.builder()
                        .chatId(member.chat())
                        .userId(member.user())
                        .build())
                .orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .thenApply(Members::present)
                .exceptionally(unknown -> true)
                .join();
        known.put(member, present);
        return present;
    }
}
