package pipsandpins.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** What the Bot API's documents allow in a message. */
final class TelegramLimits {
    private static final Pattern TAG = Pattern.compile("<(/?)(b|i|u|s|code|pre|a|blockquote)(?: href=\"[^\"<>]*\")?>");

    private TelegramLimits() {}

    static void checkMessage(JsonNode message) {
        boolean text = message.has("text");
        String shown = withoutMarkup(message.path(text ? "text" : "caption").asText());
        Refused.unlessLength(shown.strip(), text ? 1 : 0, text ? 4096 : 1024, "the text");
        Refused.unless(message.path("file_bytes").asInt(1) > 0, "file must be non-empty");
        if (message.path("file").asText().endsWith(".png")) {
            checkPhoto(message);
        }
        JsonNode rows = message.path("reply_markup").path("inline_keyboard");
        Refused.unless(rows.valueStream().mapToInt(JsonNode::size).sum() <= 100, "over 100 buttons");
        for (JsonNode row : rows) {
            Refused.unless(row.size() <= 8, "over 8 buttons in a row");
            for (JsonNode button : row) {
                int bytes = button.path("callback_data").asText().getBytes(UTF_8).length;
                Refused.unless(
                        !button.path("text").asText().isEmpty() && bytes >= 1 && bytes <= 64, "BUTTON_DATA_INVALID");
                Refused.unless(
                        button.path("style").asText("default").matches("default|primary|success|danger"),
                        "invalid button style");
            }
        }
    }

    private static void checkPhoto(JsonNode message) {
        int width = message.path("file_width").asInt();
        int height = message.path("file_height").asInt();
        Refused.unless(message.path("file_bytes").asInt() <= 10 << 20, "too big for a photo");
        Refused.unless(
                width > 0 && width + height <= 10_000 && Math.max(width, height) <= 20 * Math.min(width, height),
                "PHOTO_INVALID_DIMENSIONS");
    }

    private static String withoutMarkup(String html) {
        Deque<String> open = new ArrayDeque<>();
        TAG.matcher(html).results().forEach(tag -> {
            if (tag.group(1).isEmpty()) {
                open.push(tag.group(2));
            } else {
                Refused.unless(tag.group(2).equals(open.poll()), "an unmatched end tag");
            }
        });
        String plain = TAG.matcher(html).replaceAll("").replaceAll("&(lt|gt|amp|quot);", "?");
        Refused.unless(open.isEmpty() && !plain.matches("(?s).*[<>&].*"), "can't parse entities");
        return plain;
    }
}
