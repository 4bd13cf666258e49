package pipsandpins.standin;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What Discord's documents allow in a message and in a list of commands. */
final class DiscordLimits {
    private static final int V2 = 1 << 15;

    private DiscordLimits() {}

    /** Every component of a tree, in the order shown. */
    static Stream<JsonNode> components(JsonNode parent) {
        return parent.path("components")
                .valueStream()
                .flatMap(child -> Stream.concat(Stream.of(child), components(child)));
    }

    static Stream<JsonNode> components(JsonNode parent, int type) {
        return components(parent).filter(component -> component.path("type").asInt() == type);
    }

    static String text(JsonNode message) {
        return Stream.concat(Stream.of(message), components(message, 10))
                .map(part -> part.path("content").asText(""))
                .filter(text -> !text.isEmpty())
                .collect(joining("\n"));
    }

    static boolean v2(JsonNode message) {
        return (message.path("flags").asInt() & V2) != 0;
    }

    static void checkMessage(JsonNode message) {
        String content = message.path("content").asText("");
        if (!v2(message)) {
            Refused.unlessLength(content, message.path("attachments").isEmpty() ? 1 : 0, 2000, "the content");
            Refused.unless(
                    message.path("components").size() <= 5
                            && message.path("components").size()
                                    == components(message, 1).count(),
                    "not up to five rows");
        } else {
            Refused.unless(content.isEmpty(), "content beside Components V2");
            Refused.unless(components(message).count() <= 40, "over 40 components");
            Refused.unlessLength(
                    components(message, 10)
                            .map(part -> part.path("content").asText())
                            .collect(joining()),
                    0,
                    4000,
                    "the text");
            components(message, 10)
                    .forEach(part -> Refused.unlessLength(part.path("content").asText(), 1, 4000, "a text"));
            Set<String> attached = message.path("attachments")
                    .valueStream()
                    .map(file -> "attachment://" + file.path("filename").asText())
                    .collect(Collectors.toSet());
            Refused.unless(
                    attached.equals(Set.copyOf(message.path("components").findValuesAsText("url"))),
                    "a file that is not both attached and shown");
        }
        components(message, 1)
                .forEach(row -> Refused.unless(
                        !row.path("components").isEmpty()
                                && row.path("components").size() <= 5,
                        "not one to five in a row"));
        Set<String> ids = new HashSet<>();
        components(message, 2).forEach(button -> {
            Refused.unlessLength(button.path("custom_id").asText(), 1, 100, "a button's id");
            Refused.unlessLength(button.path("label").asText(""), button.hasNonNull("emoji") ? 0 : 1, 80, "a label");
            Refused.unless(ids.add(button.path("custom_id").asText()), "two buttons with one id");
        });
    }

    static void checkCommands(JsonNode commands) {
        Refused.unless(commands.size() <= 100, "over 100 commands");
        checkSiblings(commands);
    }

    private static void checkSiblings(JsonNode siblings) {
        Map<String, JsonNode> names = new HashMap<>();
        boolean optionalSeen = false;
        for (JsonNode each : siblings) {
            inEveryLanguage(each, "name").forEach((language, name) -> {
                Refused.unless(name.matches("[-_'\\p{Ll}\\p{N}]{1,32}"), "the name " + name);
                Refused.unless(names.put(language + " " + name, each) == null, "twice the name " + name);
            });
            inEveryLanguage(each, "description")
                    .values()
                    .forEach(text -> Refused.unlessLength(text, 1, 100, "a description"));
            Refused.unless(
                    each.path("choices").size() <= (each.path("autocomplete").asBoolean() ? 0 : 25),
                    "too many choices");
            Refused.unless(each.path("options").size() <= 25, "too many options");
            Refused.unless(
                    !optionalSeen || !each.path("required").asBoolean(), "a required option after an optional one");
            optionalSeen = !each.path("required").asBoolean();
            checkSiblings(each.path("options"));
        }
    }

    private static Map<String, String> inEveryLanguage(JsonNode node, String field) {
        Map<String, String> texts = new HashMap<>(Map.of("", node.path(field).asText()));
        node.path(field + "_localizations").forEachEntry((language, text) -> texts.put(language, text.asText()));
        return texts;
    }
}
