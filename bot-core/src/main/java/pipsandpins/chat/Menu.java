package pipsandpins.chat;

import java.util.List;

/** The commands, described in every language, for a platform to offer. */
public interface Menu {
    List<Declaration> commands();
    /** Two-letter codes, the default first. */
    List<String> languages();

    String describe(Declaration command, String language);

    String describe(Declaration command, Option option, String language);

    /** What the command is called in this language. Every such name can be typed. */
    default String name(Declaration command, String language) {
        return command.name();
    }

    /** One of an option's choices, fit to read. */
    default String label(Option option, String choice, String language) {
        return choice;
    }

    /** Whether {@link Bot#suggest} completes this option. */
    default boolean suggests(Declaration command, Option option) {
        return false;
    }

    /** The bot in a line of at most 120 characters; empty if there is none. */
    default String tagline(String language) {
        return "";
    }

    /** The bot in at most 512 characters; empty if there are none. */
    default String about(String language) {
        return "";
    }

    /** Whether it is mainly for admins, although others may be allowed to look. */
    default boolean forAdmins(Declaration command) {
        return command.access() == Declaration.Access.ADMIN;
    }
}
