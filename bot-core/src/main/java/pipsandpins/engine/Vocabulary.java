package pipsandpins.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.text.Spelling;
import pipsandpins.text.Words;

/**
 * What commands, options and choices are called in each language. Any language's words can be typed in any server.
 *
 * <p>The sentences {@code typed.command.<name>}, {@code typed.option.<name>} and {@code typed.choice.<value>} list
 * them. {@code labels.<option>} is the start of the keys of that option's readable choices, which can be typed too.
 */
public final class Vocabulary {
    private Vocabulary() {}

    /** Its own names first. */
    static List<String> names(Declaration command) {
        return Stream.concat(
                        command.names().stream(), Words.inEveryLanguage("typed.command." + command.name()).stream())
                .distinct()
                .toList();
    }

    static Stream<String> names(Option option) {
        return Stream.concat(Stream.of(option.name()), Words.inEveryLanguage("typed.option." + option.name()).stream());
    }

    static boolean names(String typed, Option option) {
        return names(option).anyMatch(name -> Spelling.bare(name).equals(Spelling.bare(typed)));
    }

    public static String label(Option option, String choice, Words words) {
        return words.list("labels." + option.name()).stream()
                .flatMap(start -> words.list(start + choice).stream())
                .findFirst()
                .orElse(choice);
    }

    /** The value in its standard spelling, if the option takes it in any language. */
    public static Optional<String> accept(Option option, String typed) {
        // Phone keyboards may add a full stop after a number.
        return option.accept(option.type() == Option.Type.NUMBER ? typed.replaceFirst("\\.$", "") : typed)
                .or(() -> option.choices().stream()
                        .filter(choice -> spellings(option, choice)
                                .anyMatch(name -> Spelling.bare(name).equals(Spelling.bare(typed))))
                        .findFirst());
    }

    static Optional<String> nearest(Option option, String typed) {
        return Spelling.nearest(
                typed,
                option.choices().stream()
                        .flatMap(choice -> spellings(option, choice))
                        .toList());
    }

    /** Everything that a choice can be typed as, but for its synonyms. */
    public static Stream<String> spellings(Option option, String choice) {
        return Stream.of(
                        Stream.of(choice),
                        Words.LANGUAGES.stream().map(language -> label(option, choice, Words.in(language))),
                        Words.inEveryLanguage("typed.choice." + choice).stream())
                .flatMap(names -> names);
    }
}
