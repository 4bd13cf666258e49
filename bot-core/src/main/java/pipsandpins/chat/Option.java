package pipsandpins.chat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One option of a command.
 *
 * @param choices for a {@code CHOICE}, the values allowed. A {@code NUMBER} may list its values, to give them labels
 * @param synonyms other spellings of those values
 * @param content for a {@code TEXT}, the kind of text, which helps the parser to find it in a typed command
 */
public record Option(
        String name,
        Type type,
        boolean required,
        int min,
        int max,
        List<String> choices,
        Map<String, String> synonyms,
        Content content) {
    public enum Type {
        NUMBER,
        CHOICE,
        TEXT,
        FILE
    }

    public enum Content {
        ANYTHING,
        /** A name that may be left out, so a number in its place is taken for the next option. */
        PERSON,
        /** It may have a short word of its own before an equals sign, as in {@code 2d6ro=1}. */
        FORMULA
    }

    public Option(
            String name,
            Type type,
            boolean required,
            int min,
            int max,
            List<String> choices,
            Map<String, String> synonyms) {
        this(name, type, required, min, max, choices, synonyms, Content.ANYTHING);
    }

    public static Option number(String name, int min, int max) {
        return new Option(name, Type.NUMBER, false, min, max, List.of(), Map.of());
    }

    public static Option choice(String name, List<String> choices, Map<String, String> synonyms) {
        return new Option(name, Type.CHOICE, false, 0, 0, choices, synonyms);
    }
    /** A choice among an enum's constants, in lower case. */
    public static Option choice(String name, Enum<?>[] constants, Map<String, String> synonyms) {
        return choice(
                name,
                Stream.of(constants)
                        .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                        .toList(),
                synonyms);
    }

    public static Option text(String name) {
        return new Option(name, Type.TEXT, false, 0, 0, List.of(), Map.of());
    }

    public static Option text(String name, Content content) {
        return new Option(name, Type.TEXT, false, 0, 0, List.of(), Map.of(), content);
    }

    public static Option file(String name) {
        return new Option(name, Type.FILE, false, 0, 0, List.of(), Map.of());
    }

    public Option needed() {
        return new Option(name, type, true, min, max, choices, synonyms, content);
    }

    /** The value in its standard spelling, if this option takes it. */
    public Optional<String> accept(String value) {
        return switch (type) {
            case NUMBER ->
                Optional.of(value)
                        .filter(v -> v.matches("\\d{1,9}") && Integer.parseInt(v) >= min && Integer.parseInt(v) <= max);
            case CHOICE -> {
                String plain = value.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
                yield Optional.of(synonyms.getOrDefault(plain, plain)).filter(choices::contains);
            }
            case TEXT, FILE -> Optional.of(value);
        };
    }
}
