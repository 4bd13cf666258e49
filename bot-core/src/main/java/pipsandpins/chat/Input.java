package pipsandpins.chat;

import java.util.Map;
import java.util.Optional;

/** What a user did. */
public sealed interface Input {
    /**
     * A command as text, starting with a slash.
     *
     * @param addressed whether it is surely meant for this bot, and not for another in the same chat
     */
    record Typed(String text, boolean addressed, Attached attached) implements Input {}
    /** A command whose options the platform has already separated. */
    record Slash(String name, Map<String, String> options, Attached attached) implements Input {}

    record Press(String data) implements Input {}
    /** A file, and the people mentioned, by the text that stands for each of them. */
    record Attached(Optional<Upload> file, Map<String, User> mentions) {
        public static final Attached NOTHING = new Attached(Optional.empty(), Map.of());
    }
}
