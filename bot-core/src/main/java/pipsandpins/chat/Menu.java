package pipsandpins.chat;

import java.util.List;

/** The commands, described in every language, for a platform to offer. */
public interface Menu {
    List<Declaration> commands();
    /** Two-letter codes, the default first. */
    List<String> languages();

    String describe(Declaration command, String language);

    String describe(Declaration command, Option option, String language);
}
