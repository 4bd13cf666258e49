package pipsandpins.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import pipsandpins.chat.Bot;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;

/** Takes each update to the bot, and the bot's reply to the outbox. */
record Router(Bot bot, Commands commands, Sender sender, Outbox outbox, Memberships memberships, Members members) {
    static final List<String> KINDS = List.of("message", "callback_query", "my_chat_member");

    /** Telegram takes no late answer to a press. Slower work gets an empty one, and its result comes as a message. */
    private static final Duration LONGEST_SPIN = Duration.ofSeconds(4);

    private static final CompletableFuture<Void> NOTHING = CompletableFuture.completedFuture(null);

    /** Completes once the update's effect is saved. Edited messages get nothing, or editing a roll would roll again. */
    CompletableFuture<Void> route(Job job, boolean backlog) {
        JsonNode update = job.update;
        if (update.has("callback_query")) {
            return press(job, update.get("callback_query"), backlog);
        }
        if (update.has("my_chat_member")) {
            return memberships.changed(update.get("my_chat_member"));
        }
        return update.has("message") ? message(job, update.get("message"), backlog) : NOTHING;
    }

    private CompletableFuture<Void> message(Job job, JsonNode message, boolean backlog) {
        Channel channel = Chats.channel(message);
        long chat = Chats.id(channel.server());
        if (message.has("migrate_to_chat_id")) {
            return memberships.moved(chat, message.get("migrate_to_chat_id").asLong());
        }
        if (message.has("migrate_from_chat_id")) {
            return memberships.moved(message.get("migrate_from_chat_id").asLong(), chat);
        }
        if (message.path("new_chat_members").findValuesAsText("id").contains("" + commands.botId())) {
            return memberships.added(message);
        }
        if (message.has("left_chat_member")) {
            return bot.memberLeft(
                    channel.server(),
                    message.path("left_chat_member").path("id").asText());
        }
        sender.boards().sawMessage(channel);
        return commands.in(message)
                .map(input -> {
                    // With a sender chat, "from" is a placeholder that many people share.
                    boolean anonymous = message.has("sender_chat") || !message.has("from");
                    JsonNode from = message.path("from");
                    BooleanSupplier admin = anonymous
                            ? () -> message.path("sender_chat").path("id").asLong() == chat
                            : admin(channel, from);
                    Request request = new Request(
                            id(job, message.path("date")),
                            channel,
                            anonymous ? null : Commands.user(from),
                            input,
                            context(message, from, admin, backlog));
                    Asker asker = new Asker(
                            from.path("id").asText(),
                            Optional.of(message.path("message_id").asInt()),
                            Optional.empty());
                    return handle(job, request, reply -> outbox.post(channel, reply, asker));
                })
                .orElse(NOTHING);
    }

    private CompletableFuture<Void> press(Job job, JsonNode query, boolean backlog) {
        String queryId = query.path("id").asText();
        JsonNode message = query.path("message");
        JsonNode from = query.path("from");
        if (!message.has("chat") || !from.has("id")) {
            return sender.answer(queryId, PressAnswer.EMPTY).handle((done, failure) -> null);
        }
        Channel channel = Chats.channel(message);
        if (!channel.server().privateChat()) {
            members.saw(Chats.id(channel.server()), from.path("id").asLong());
        }
        Posted pressed =
                new Posted(message.path("message_id").asInt(), message.has("photo") || message.has("document"));
        Request request = new Request(
                id(job, query.path("id")),
                channel,
                Commands.user(from),
                new Input.Press(query.path("data").asText()),
                context(message, from, admin(channel, from), backlog));
        CompletableFuture<PressAnswer> answer = new CompletableFuture<PressAnswer>()
                .completeOnTimeout(PressAnswer.EMPTY, LONGEST_SPIN.toMillis(), TimeUnit.MILLISECONDS);
        var unused = answer.thenCompose(given -> sender.answer(queryId, given));
        return handle(job, request, reply -> {
            Asker asker = new Asker(from.path("id").asText(), Optional.empty(), Optional.of(pressed));
            if (answer.complete(PressAnswer.to(reply, commands.botName())) && PressAnswer.standsFor(reply)) {
                outbox.postBoardsOf(channel, reply, asker);
            } else {
                outbox.post(channel, reply, asker);
            }
        });
    }

    /**
     * Runs the request. A refusal or a "not saved" stores nothing, so it is held back until Telegram cannot resend the
     * update, which might then succeed.
     */
    private CompletableFuture<Void> handle(Job job, Request request, Consumer<Reply> answer) {
        return bot.handle(request, reply -> {
            boolean traceless = reply.place() == Reply.Simply.PRIVATE
                    || (reply.place() == Reply.Simply.NOWHERE && !reply.toast().isEmpty());
            if (traceless) {
                job.whenSettled(() -> answer.accept(reply));
            } else {
                answer.accept(reply);
            }
        });
    }

    /** Update ids start over after an idle week, so each is paired with something that does not. */
    private static String id(Job job, JsonNode unique) {
        return "t" + job.id() + "." + unique.asText();
    }

    private Request.Context context(JsonNode message, JsonNode from, BooleanSupplier admin, boolean backlog) {
        return new Request.Context(
                from.path("language_code").asText(),
                admin,
                Chats.channel(message).server().privateChat() ? Map.of() : Map.of(Request.Ability.WHISPER, ""),
                backlog,
                group -> members.include(Chats.id(group), from.path("id").asLong()),
                message.path("chat").path("title").asText());
    }

    private BooleanSupplier admin(Channel channel, JsonNode user) {
        return () -> new Admins(sender.api())
                .include(Chats.id(channel.server()), user.path("id").asLong());
    }
}
