package pipsandpins.engine;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Option;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/**
 * A command's options, checked against its declaration.
 *
 * @param byPlace those that were typed without their names, so that a word may have been meant for another
 */
public record Arguments(Map<String, String> values, Input.Attached attached, Set<String> byPlace) {
    public static final Arguments NONE = new Arguments(Map.of(), Input.Attached.NOTHING);

    public Arguments(Map<String, String> values, Input.Attached attached) {
        this(values, attached, Set.of());
    }

    Arguments takenByPlace(Set<String> options) {
        return new Arguments(values, attached, options);
    }

    static Arguments checked(
            Declaration command, OwnRanges ranges, Map<String, String> given, Input.Attached attached, Words words) {
        Map<String, String> values = new HashMap<>();
        for (Option option : command.options()) {
            String value = given.getOrDefault(option.name(), "").strip();
            if (!value.isEmpty()) {
                values.put(
                        option.name(),
                        Vocabulary.accept(option, value)
                                .orElseThrow(() -> unfit(command, ranges, option, value, values, words)));
            } else if (option.required()) {
                throw new Refusal("usage.missing", command.name(), option.name(), example(command, words));
            }
        }
        return new Arguments(values, attached);
    }

    private static Refusal unfit(
            Declaration command,
            OwnRanges ranges,
            Option option,
            String value,
            Map<String, String> accepted,
            Words words) {
        Optional<String> near = Vocabulary.nearest(option, value);
        if (near.isPresent()) {
            return new Refusal("usage.did-you-mean", option.name(), Names.quote(value), near.get());
        }
        return option.type() == Option.Type.NUMBER
                ? new Refusal(
                        ranges.refusalOf(option, words),
                        option.name(),
                        Names.quote(value),
                        option.min(),
                        option.max(),
                        ranges.options().isEmpty()
                                ? example(command, option, words)
                                : withinRange(command, option, value, accepted))
                : new Refusal(
                        "usage.choice",
                        option.name(),
                        Names.quote(value),
                        String.join(", ", option.choices()),
                        example(command, words));
    }

    /** The command again with the nearest number that fits, since its examples may be about another game. */
    private static String withinRange(Declaration command, Option option, String value, Map<String, String> accepted) {
        StringJoiner line = new StringJoiner(" ").add("/" + command.name());
        for (Option earlier : command.options()) {
            if (accepted.containsKey(earlier.name()) && earlier.type() != Option.Type.TEXT) {
                line.add((earlier.equals(command.options().get(0)) ? "" : earlier.name() + "=")
                        + accepted.get(earlier.name()));
            }
        }
        boolean tooHigh =
                value.matches("\\d+") && new BigInteger(value).compareTo(BigInteger.valueOf(option.max())) > 0;
        return line.add(option.name() + "=" + (tooHigh ? option.max() : option.min()))
                .toString();
    }

    /** The first of the command's examples. */
    static String example(Declaration command, Words words) {
        return examples(command, words).findFirst().orElseThrow();
    }

    /** The first that names this option, if any does. */
    private static String example(Declaration command, Option option, Words words) {
        return examples(command, words)
                .filter(line -> line.contains(" " + option.name() + "="))
                .findFirst()
                .orElseGet(() -> example(command, words));
    }

    private static Stream<String> examples(Declaration command, Words words) {
        return words.plain("command." + command.name() + ".examples").lines();
    }

    public Optional<String> text(String option) {
        return Optional.ofNullable(values.get(option));
    }

    public Optional<Integer> number(String option) {
        return text(option).map(Integer::valueOf);
    }

    public <E extends Enum<E>> Optional<E> choice(String option, Class<E> type) {
        return text(option).map(value -> Enum.valueOf(type, value.toUpperCase(Locale.ROOT)));
    }
}
