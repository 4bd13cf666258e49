package pipsandpins.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.telegram.telegrambots.meta.api.methods.groupadministration.GetChatAdministrators;
import pipsandpins.chat.Bot;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;

/** Takes each update to the bot, and the bot's reply to the outbox. */
record Router(Bot bot, Commands commands, Courier courier, Outbox outbox) {
    static final List<String> KINDS = List.of("message", "callback_query", "my_chat_member");
    /** Telegram takes no late answer to a press. Slower work gets an empty one, and its result comes as a message. */
    private static final Duration LONGEST_SPIN = Duration.ofSeconds(4);

    private static final CompletableFuture<Void> NOTHING = CompletableFuture.completedFuture(null);

    /** Completes once the update's effect is saved. Edited messages get nothing, or editing a roll would roll again. */
    CompletableFuture<Void> route(JsonNode update, boolean backlog) {
        // Update ids start over after an idle week, so each is paired with something that does not.
        String id = "t" + update.path("update_id").asLong() + ".";
        if (update.has("callback_query")) {
            return press(id, update.get("callback_query"), backlog);
        }
        if (update.has("my_chat_member")) {
            return membership(update.get("my_chat_member"));
        }
        return update.has("message") ? message(id, update.get("message"), backlog) : NOTHING;
    }

    private CompletableFuture<Void> message(String id, JsonNode message, boolean backlog) {
        Channel channel = Chats.channel(message);
        long chat = Chats.id(channel.server());
        if (message.has("migrate_to_chat_id")) {
            return move(chat, message.get("migrate_to_chat_id").asLong());
        }
        if (message.has("migrate_from_chat_id")) {
            return move(message.get("migrate_from_chat_id").asLong(), chat);
        }
        if (message.path("new_chat_members").findValuesAsText("id").contains("" + commands.botId())) {
            return greet(channel, message.path("from"));
        }
        courier.boards().sawMessage(channel);
        return commands.in(message)
                .map(input -> {
                    // With a sender chat, "from" is a placeholder that many people share.
                    boolean anonymous = message.has("sender_chat") || !message.has("from");
                    JsonNode from = message.path("from");
                    BooleanSupplier admin = anonymous
                            ? () -> message.path("sender_chat").path("id").asLong() == chat
                            : () -> admin(chat, from);
                    Request request = new Request(
                            id + message.path("date").asLong(),
                            channel,
                            anonymous ? null : Commands.user(from),
                            input,
                            context(from, admin, backlog));
                    return bot.handle(
                            request,
                            reply -> post(
                                    channel,
                                    reply,
                                    Optional.of(message.path("message_id").asInt()),
                                    Optional.empty()));
                })
                .orElse(NOTHING);
    }

    private CompletableFuture<Void> press(String id, JsonNode query, boolean backlog) {
        String queryId = query.path("id").asText();
        JsonNode message = query.path("message");
        JsonNode from = query.path("from");
        if (!message.has("chat") || !from.has("id")) {
            return courier.toast(queryId, "").handle((done, failure) -> null);
        }
        Channel channel = Chats.channel(message);
        Posted pressed =
                new Posted(message.path("message_id").asInt(), message.has("photo") || message.has("document"));
        Request request = new Request(
                id + queryId,
                channel,
                Commands.user(from),
                new Input.Press(query.path("data").asText()),
                context(from, () -> admin(Chats.id(channel.server()), from), backlog));
        CompletableFuture<String> toast =
                new CompletableFuture<String>().completeOnTimeout("", LONGEST_SPIN.toMillis(), TimeUnit.MILLISECONDS);
        var unused = toast.thenCompose(text -> courier.toast(queryId, text));
        return bot.handle(request, reply -> {
            boolean toastOnly =
                    reply.place() == Reply.Simply.PRIVATE && reply.buttons().isEmpty();
            boolean inTime = toast.complete(toastOnly ? reply.text().toString() : reply.toast());
            if (!toastOnly || !inTime) {
                post(channel, reply, Optional.empty(), Optional.of(pressed));
            }
        });
    }

    private CompletableFuture<Void> membership(JsonNode change) {
        Channel channel = Chats.channel(change);
        if (!member(change.path("new_chat_member"))) {
            outbox.drop(Chats.id(channel.server()));
            return bot.removed(channel.server());
        }
        return member(change.path("old_chat_member")) ? NOTHING : greet(channel, change.path("from"));
    }

    /** A restricted bot may or may not still be in the chat. */
    private static boolean member(JsonNode state) {
        return state.has("status")
                && !state.path("status").asText().matches("left|kicked")
                && state.path("is_member").asBoolean(true);
    }

    /** In a private chat the greeting is the answer to /start. */
    private CompletableFuture<Void> greet(Channel channel, JsonNode inviter) {
        return bot.joined(
                channel.server(),
                inviter.path("language_code").asText(),
                hello -> post(
                        channel,
                        channel.server().privateChat() ? Reply.SILENCE : hello,
                        Optional.empty(),
                        Optional.empty()));
    }

    /** Waits, so that no later update finds the new chat empty. */
    private CompletableFuture<Void> move(long from, long to) {
        bot.moved(Chats.server(from), Chats.server(to)).join();
        outbox.redirect(from, to);
        return NOTHING;
    }

    void post(Channel channel, Reply reply, Optional<Integer> command, Optional<Posted> pressed) {
        if (reply.place() != Reply.Simply.NOWHERE) {
            Letter.of(channel, reply, command, pressed).forEach(outbox::add);
        }
    }

    private static Request.Context context(JsonNode from, BooleanSupplier admin, boolean backlog) {
        return new Request.Context(from.path("language_code").asText(), admin, Map.of(), backlog);
    }

    /** Asked afresh each time. getChatMember would be shorter, but is only dependable for a bot that is an admin. */
    private boolean admin(long chat, JsonNode user) {
        JsonNode admins = courier.api()
                .call(GetChatAdministrators.builder().chatId(chat).build())
                .join();
        return admins.valueStream()
                .anyMatch(admin -> admin.path("user").path("id").asLong()
                        == user.path("id").asLong());
    }
}
