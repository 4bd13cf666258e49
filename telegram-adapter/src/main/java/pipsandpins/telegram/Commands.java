package pipsandpins.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pipsandpins.chat.Input;
import pipsandpins.chat.Upload;
import pipsandpins.chat.User;

/** Finds the command, if any, that a message holds for this bot. */
record Commands(long botId, String botName, Optional<String> fileCommand, TelegramApi api) {
    private static final Pattern COMMAND = Pattern.compile("/[\\p{L}\\w]+(?:@(\\w+))?(?:\\s.*)?", Pattern.DOTALL);

    static User user(JsonNode user) {
        return new User(
                user.path("id").asText(),
                (user.path("first_name").asText() + " " + user.path("last_name").asText()).strip(),
                user.path("username").asText());
    }

    Optional<Input> in(JsonNode message) {
        if (message.has("forward_origin")
                || (message.path("from").path("is_bot").asBoolean() && !message.has("sender_chat"))) {
            return Optional.empty();
        }
        JsonNode earlier = message.path("reply_to_message");
        boolean direct = message.path("chat").path("id").asLong() > 0 || ours(earlier);
        Map<String, User> mentions = new HashMap<>();
        String text = withMentions(message, mentions);
        Input.Attached attached = new Input.Attached(upload(message).or(() -> upload(earlier)), mentions);
        Matcher command = COMMAND.matcher(text);
        if (!command.matches()) {
            return fileCommand
                    .filter(name -> message.has("document") && askedFor(name, message))
                    .map(name -> new Input.Typed(
                            isCommand(name, earlier) ? earlier.path("text").asText() : "/" + name, true, attached));
        }
        String addressee = command.group(1);
        // The link that adds the bot to a group sends this along with the join, which is greeted already.
        boolean viaLink = message.path("chat").path("id").asLong() < 0 && text.matches("/start@\\w+ \\S+");
        return viaLink || (addressee != null && !addressee.equalsIgnoreCase(botName))
                ? Optional.empty()
                : Optional.of(new Input.Typed(text, direct || addressee != null, attached));
    }

    /** A bare file counts in a private chat, or as a reply to the command or to the bot's prompt for it. */
    private boolean askedFor(String command, JsonNode message) {
        JsonNode earlier = message.path("reply_to_message");
        return message.path("chat").path("id").asLong() > 0
                || isCommand(command, earlier)
                || (ours(earlier) && earlier.path("text").asText().contains("/" + command));
    }

    private boolean isCommand(String name, JsonNode message) {
        return !ours(message)
                && message.path("text").asText().strip().matches("(?i)/" + name + "(@" + botName + ")?( .*)?");
    }

    private boolean ours(JsonNode message) {
        return message.path("from").path("id").asLong() == botId;
    }

    /** Replaces each mention of someone without a handle, which may be several words, with one word. */
    private static String withMentions(JsonNode message, Map<String, User> mentions) {
        String text = message.path(message.has("text") ? "text" : "caption").asText();
        StringBuilder plain = new StringBuilder();
        int from = 0;
        for (JsonNode entity : message.path(message.has("text") ? "entities" : "caption_entities")) {
            if (entity.path("type").asText().equals("text_mention")) {
                User user = user(entity.path("user"));
                String word = "<@" + user.id() + ">";
                mentions.put(word, user);
                plain.append(text, from, entity.path("offset").asInt()).append(word);
                from = entity.path("offset").asInt() + entity.path("length").asInt();
            }
        }
        return plain.append(text, from, text.length()).toString().strip();
    }

    private Optional<Upload> upload(JsonNode message) {
        return Optional.ofNullable(message.get("document"))
                .map(file -> new Upload(
                        file.path("file_name").asText(),
                        file.path("file_size").asLong(),
                        () -> api.download(file.path("file_id").asText())));
    }
}
