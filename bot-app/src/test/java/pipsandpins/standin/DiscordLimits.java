package pipsandpins.standin;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.DiscordLocale;

/** What Discord's documents allow in a message and in a list of commands. */
final class DiscordLimits {
    private static final int V2 = 1 << 15;
    private static final Set<Integer> IN_A_CONTAINER = Set.of(1, 9, 10, 12, 13, 14);
    private static final Set<String> LOCALES =
            Stream.of(DiscordLocale.values()).map(DiscordLocale::getLocale).collect(Collectors.toSet());
    private static final Pattern CODE = Pattern.compile("(?s)(?<!\\\\)(```.+?```|`[^`]+`)");
    private static final Pattern EMOJI = Pattern.compile("<a?:\\w+:\\d+>");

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
            Refused.unlessLength(content, 0, 2000, "the content");
            Refused.unless(
                    !content.isBlank()
                            || !message.path("attachments").isEmpty()
                            || !message.path("components").isEmpty(),
                    "an empty message");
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
        components(message, 17)
                .forEach(container -> Refused.unless(
                        !container.path("components").isEmpty()
                                && container
                                        .path("components")
                                        .valueStream()
                                        .allMatch(part -> IN_A_CONTAINER.contains(
                                                part.path("type").asInt())),
                        "a container that is empty or holds what it may not"));
        components(message, 12)
                .forEach(gallery -> Refused.unless(
                        !gallery.path("items").isEmpty()
                                && gallery.path("items").size() <= 10,
                        "not one to ten pictures"));
        Refused.unless(message.path("file_bytes").asInt() <= 10 << 20, "a file of over 10 MiB");
        Refused.unless(message.path("attachments").size() <= 10, "over ten files");
        JsonNode mentions = message.path("allowed_mentions");
        Refused.unless(
                mentions.path("users").size()
                        <= (mentions.path("parse").toString().contains("users") ? 0 : 100),
                "too many mentions, or both kinds");
        CODE.matcher(text(message))
                .results()
                .forEach(code -> Refused.unless(!EMOJI.matcher(code.group()).find(), "an emoji inside code"));
        Set<String> ids = new HashSet<>();
        components(message, 2).forEach(button -> {
            Refused.unlessLength(button.path("custom_id").asText(), 1, 100, "a button's id");
            Refused.unlessLength(button.path("label").asText(""), button.hasNonNull("emoji") ? 0 : 1, 80, "a label");
            Refused.unless(ids.add(button.path("custom_id").asText()), "two buttons with one id");
        });
        components(message, 1)
                .forEach(row -> components(row, 3).forEach(select -> {
                    Refused.unless(row.path("components").size() == 1, "a select that shares its row");
                    Refused.unless(ids.add(select.path("custom_id").asText()), "a select with another's id");
                    checkSelect(select);
                }));
    }

    private static void checkSelect(JsonNode select) {
        Refused.unlessLength(select.path("custom_id").asText(), 1, 100, "a select's id");
        Refused.unlessLength(select.path("placeholder").asText(""), 0, 150, "a placeholder");
        JsonNode options = select.path("options");
        Refused.unless(!options.isEmpty() && options.size() <= 25, "not one to 25 options");
        Set<String> values = new HashSet<>();
        for (JsonNode option : options) {
            Refused.unlessLength(option.path("label").asText(), 1, 100, "an option's label");
            Refused.unlessLength(option.path("value").asText(), 1, 100, "an option's value");
            Refused.unless(values.add(option.path("value").asText()), "two options with one value");
        }
    }

    static void checkCommands(JsonNode commands, JsonNode supportedInstalls) {
        Refused.unless(commands.size() <= 100, "over 100 commands");
        checkSiblings(commands);
        for (JsonNode command : commands) {
            Refused.unless(size(command) <= 8000, "a command of over 8000 characters");
            command.path("integration_types")
                    .forEach(type -> Refused.unless(
                            supportedInstalls.has(type.asText()), "an install type that the app does not support"));
        }
    }

    static void checkChoices(JsonNode choices) {
        Refused.unless(choices.size() <= 25, "over 25 choices");
        for (JsonNode choice : choices) {
            inEveryLanguage(choice, "name").values().forEach(name -> Refused.unlessLength(name, 1, 100, "a choice"));
            Refused.unlessLength(choice.path("value").asText(), 1, 100, "a choice's value");
        }
    }

    /** Of each text, the longest translation counts. */
    private static int size(JsonNode node) {
        return Stream.of("name", "description", "value")
                        .mapToInt(field -> inEveryLanguage(node, field).values().stream()
                                .mapToInt(String::length)
                                .max()
                                .orElse(0))
                        .sum()
                + Stream.of("options", "choices")
                        .flatMap(field -> node.path(field).valueStream())
                        .mapToInt(DiscordLimits::size)
                        .sum();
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
                    each.path("choices").isEmpty() || !each.path("autocomplete").asBoolean(),
                    "choices beside autocomplete");
            checkChoices(each.path("choices"));
            each.path("choices")
                    .forEach(choice -> Refused.unless(
                            !each.has("min_value")
                                    || (choice.get("value").asInt()
                                                    >= each.get("min_value").asInt()
                                            && choice.get("value").asInt()
                                                    <= each.get("max_value").asInt()),
                            "a choice outside its option's range"));
            Refused.unless(each.path("options").size() <= 25, "too many options");
            Refused.unless(
                    !optionalSeen || !each.path("required").asBoolean(), "a required option after an optional one");
            optionalSeen = !each.path("required").asBoolean();
            checkSiblings(each.path("options"));
        }
    }

    private static Map<String, String> inEveryLanguage(JsonNode node, String field) {
        Map<String, String> texts = new HashMap<>(Map.of("", node.path(field).asText()));
        node.path(field + "_localizations").forEachEntry((language, text) -> {
            Refused.unless(LOCALES.contains(language), "the locale " + language);
            texts.put(language, text.asText());
        });
        return texts;
    }
}
