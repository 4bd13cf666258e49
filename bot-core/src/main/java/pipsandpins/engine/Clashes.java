package pipsandpins.engine;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.text.Spelling;
import pipsandpins.text.UniqueNames;

/** Refuses commands that could not all be reached, because two things would be typed or pressed alike. */
final class Clashes {
    private Clashes() {}

    /** A button's data starts with its command's name, so this keeps buttons apart too. */
    static void refuse(List<Command> commands) {
        UniqueNames names = new UniqueNames("command name");
        names.claim("the engine", List.of(Questions.NAME, TypedConfirm.NAME, Relay.BUTTON));
        for (Command command : commands) {
            Declaration declared = command.declaration();
            names.claim(
                    "/" + declared.name(),
                    bare(Stream.concat(Vocabulary.names(declared).stream(), command.shortcuts().keySet().stream())));
            refuseAmongOptions(declared);
        }
    }

    private static void refuseAmongOptions(Declaration command) {
        UniqueNames names = new UniqueNames("/" + command.name() + " option");
        for (Option option : command.options()) {
            names.claim(option.name(), bare(Vocabulary.names(option)));
            UniqueNames choices = new UniqueNames("/" + command.name() + " " + option.name());
            for (String choice : option.choices()) {
                Stream<String> synonyms = option.synonyms().keySet().stream()
                        .filter(synonym -> choice.equals(option.synonyms().get(synonym)));
                choices.claim(choice, bare(Stream.concat(Vocabulary.spellings(option, choice), synonyms)));
            }
        }
    }

    private static List<String> bare(Stream<String> names) {
        return names.map(Spelling::bare).toList();
    }
}
