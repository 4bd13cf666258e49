package pipsandpins.telegram;

import java.util.Optional;

/**
 * Whom a message answers.
 *
 * @param member empty if nobody asked
 * @param command their typed command
 * @param pressed the message whose button they pressed
 */
record Asker(String member, Optional<Integer> command, Optional<Posted> pressed) {
    static final Asker NOBODY = new Asker("", Optional.empty(), Optional.empty());

    /** For a message that has nothing to quote or edit. */
    Asker memberOnly() {
        return new Asker(member, Optional.empty(), Optional.empty());
    }
}
