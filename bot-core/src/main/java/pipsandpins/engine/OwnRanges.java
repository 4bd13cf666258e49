package pipsandpins.engine;

import java.util.List;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.text.Words;

/**
 * Narrower ranges than a command declares, which hold because of another of its options, such as the game.
 *
 * @param owner the sentence {@code <owner>.range.<option>} replaces the usual refusal of a number
 * @param options take the place of the declared ones of the same names
 */
public record OwnRanges(String owner, List<Option> options) {
    static final OwnRanges NONE = new OwnRanges("", List.of());

    Declaration appliedTo(Declaration command) {
        return new Declaration(
                command.name(),
                command.aliases(),
                command.access(),
                command.options().stream()
                        .map(declared -> options.stream()
                                .filter(own -> own.name().equals(declared.name()))
                                .findFirst()
                                .orElse(declared))
                        .toList(),
                command.favourite());
    }

    String refusalOf(Option option, Words words) {
        String own = owner + ".range." + option.name();
        return words.has(own) ? own : "usage.number";
    }
}
