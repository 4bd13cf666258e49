package pipsandpins.app;

import java.io.BufferedReader;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pipsandpins.config.BadSettings;

/** What a shell tool is to work on. */
final class ToolInput {
    private ToolInput() {}

    /**
     * The arguments as one input, or with none each line. An input may start with dashes, so the parser lets unknown
     * options through, and they are refused here. {@code --xxx} is no option, but two misses and three strikes.
     */
    static Stream<String> of(@Nullable List<String> arguments, BufferedReader in, String tool, String options) {
        if (arguments == null || arguments.isEmpty()) {
            return in.lines();
        }
        arguments.stream()
                .filter(word -> word.matches("--[a-z]{3,}.*") && !word.matches("--[xgfs\\d/-]*"))
                .findFirst()
                .ifPresent(word -> {
                    throw new BadSettings(tool + " has no option " + word + ". It takes " + options + ".");
                });
        return Stream.of(String.join(" ", arguments));
    }
}
