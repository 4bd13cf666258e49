package pipsandpins.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;

/** Between Telegram's chat ids and the bot's servers and channels. */
final class Chats {
    private Chats() {}

    /** A private chat's id is its user's, and positive. */
    static Server server(long chat) {
        return chat > 0 ? Server.privateChat(Platform.TELEGRAM, "" + chat) : new Server(Platform.TELEGRAM, "" + chat);
    }

    static long id(Server server) {
        return Long.parseLong(server.platformId());
    }

    /** A plain reply thread has a thread id too, but is no topic. */
    static Channel channel(JsonNode message) {
        long chat = message.path("chat").path("id").asLong();
        if (chat == 0) {
            throw new IllegalArgumentException("no chat");
        }
        return new Channel(
                server(chat),
                message.path("is_topic_message").asBoolean()
                        ? "" + message.path("message_thread_id").asInt()
                        : "");
    }

    static @Nullable Integer topic(Channel channel) {
        return channel.id().isEmpty() ? null : Integer.valueOf(channel.id());
    }
}
