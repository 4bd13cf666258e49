package pipsandpins.chat;

import java.util.List;
import java.util.stream.Stream;

/**
 * A command's names, options and audience. Parsing, the platforms' menus and the help all come from it.
 *
 * @param favourite whether it belongs in a menu that has room for ten
 */
public record Declaration(String name, List<String> aliases, Access access, List<Option> options, boolean favourite) {
    public enum Access {
        /** Anonymous senders too. */
        ANYONE,
        PERSON,
        ADMIN
    }

    public Declaration(String name, List<String> aliases, Access access, List<Option> options) {
        this(name, aliases, access, options, false);
    }

    public static Declaration of(String name, Access access, Option... options) {
        return new Declaration(name, List.of(), access, List.of(options));
    }

    public Declaration alias(String alias) {
        return new Declaration(
                name, Stream.concat(aliases.stream(), Stream.of(alias)).toList(), access, options, favourite);
    }

    public Declaration asFavourite() {
        return new Declaration(name, aliases, access, options, true);
    }

    public List<String> names() {
        return Stream.concat(Stream.of(name), aliases.stream()).toList();
    }

    public boolean takesFile() {
        return options.stream().anyMatch(option -> option.type() == Option.Type.FILE);
    }
}
