package pipsandpins.engine;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.text.Words;

/** Takes apart what a user did, whether typed, picked from a menu or pressed. */
final class Inputs {
    static final int LONGEST_COMMAND = 4000;

    private static final Pattern TYPED = Pattern.compile("\\s*+/?+([^\\s@]*+)(?:@\\S*+)?+(.*)", Pattern.DOTALL);

    private Inputs() {}

    static String commandName(Input input) {
        if (input instanceof Input.Typed typed) {
            return part(typed, 1);
        }
        return input instanceof Input.Slash slash
                ? slash.name()
                : ButtonData.parse(((Input.Press) input).data()).command();
    }

    static String afterTheName(Input.Typed typed) {
        return part(typed, 2);
    }

    static Arguments arguments(Declaration command, Input input, Words words) {
        if (input instanceof Input.Typed typed) {
            requireShort(typed.text().length());
            return Arguments.checked(
                    command, TypedOptions.parse(command, afterTheName(typed), words), typed.attached(), words);
        }
        if (input instanceof Input.Slash slash) {
            requireShort(
                    slash.options().values().stream().mapToInt(String::length).sum());
            return Arguments.checked(command, slash.options(), slash.attached(), words);
        }
        return Arguments.NONE;
    }

    private static void requireShort(int length) {
        if (length > LONGEST_COMMAND) {
            throw new Refusal("engine.too-long", LONGEST_COMMAND);
        }
    }

    private static String part(Input.Typed typed, int group) {
        Matcher parts = TYPED.matcher(typed.text().replace('\u00a0', ' '));
        return parts.matches() ? parts.group(group) : "";
    }
}
