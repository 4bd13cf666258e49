package pipsandpins.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BaseJsonNode;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.api.methods.groupadministration.GetChatAdministrators;
import org.telegram.telegrambots.meta.api.methods.groupadministration.GetChatMember;

/** Who administers a group. Telegram is asked afresh each time. */
record Admins(TelegramApi api) {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** The admin list is reliable but omits anonymous admins, so the less reliable getChatMember is asked as well. */
    boolean include(long chat, long user) {
        JsonNode admins =
                ask(GetChatAdministrators.builder().chatId(chat).build()).join();
        return admins.valueStream()
                        .anyMatch(admin -> admin.path("user").path("id").asLong() == user)
                || ask(GetChatMember.builder().chatId(chat).userId(user).build())
                        .thenApply(member -> member.path("status").asText().matches("administrator|creator"))
                        .exceptionally(unknown -> false)
                        .join();
    }

    private CompletableFuture<BaseJsonNode> ask(BotApiMethod<?> question) {
        return api.call(question).orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    }
}
