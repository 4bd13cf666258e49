package pipsandpins.feature;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Settings;
import pipsandpins.engine.Vocabulary;
import pipsandpins.store.Change;
import pipsandpins.text.Words;

/**
 * One of a server's settings. Its sentences are {@code setting.<key>}, {@code setting.<key>.name} and
 * {@code setting.<key>.allowed}, and {@code name.<key>} on Discord's menu.
 *
 * @param parse from what an admin typed, in lower case, to the value to store; empty if the text is no good
 * @param show what is in force
 * @param limits fill the sentence that tells what is allowed
 * @param examples values to suggest
 * @param consequences what to save with a change, given the call as it was before it and the settings after it
 */
public record Setting(
        String key,
        List<String> synonyms,
        BiFunction<Call, String, Optional<String>> parse,
        BiFunction<Settings, Words, String> show,
        List<Object> limits,
        Supplier<Stream<String>> examples,
        BiFunction<Call, Settings, Change> consequences) {
    public Setting(
            String key,
            List<String> synonyms,
            BiFunction<Call, String, Optional<String>> parse,
            BiFunction<Settings, Words, String> show,
            List<Object> limits,
            Supplier<Stream<String>> examples) {
        this(key, synonyms, parse, show, limits, examples, (call, changed) -> Change.NONE);
    }

    public Text allowed(Words words) {
        return words.text("setting." + key + ".allowed", limits.toArray());
    }

    /** As it is typed in this language. */
    public String name(Words words) {
        return words.plain("setting." + key + ".name");
    }

    /** Empty if the text says neither, in any language. */
    public static Optional<Boolean> onOrOff(String text) {
        return Vocabulary.accept(Option.choice("", List.of("true", "false"), Map.of()), text)
                .map(Boolean::valueOf);
    }

    /** A value as it is typed in this language. */
    public static String word(Object value, Words words) {
        return words.list("typed.choice." + value).get(0);
    }
}
