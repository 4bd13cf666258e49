package pipsandpins.chat;

import java.util.List;
import java.util.stream.Stream;

/** A command's names, options and audience. Parsing, the platforms' menus and the help all come from it. */
public record Declaration(String name, List<String> aliases, Access access, List<Option> options) {
    public enum Access {
        /** Anonymous senders too. */
        ANYONE,
        PERSON,
        ADMIN
    }

    public static Declaration of(String name, Access access, Option... options) {
        return new Declaration(name, List.of(), access, List.of(options));
    }

    public Declaration alias(String alias) {
        return new Declaration(
                name, Stream.concat(aliases.stream(), Stream.of(alias)).toList(), access, options);
    }

    public List<String> names() {
        return Stream.concat(Stream.of(name), aliases.stream()).toList();
    }

    public boolean takesFile() {
        return options.stream().anyMatch(option -> option.type() == Option.Type.FILE);
    }
}
