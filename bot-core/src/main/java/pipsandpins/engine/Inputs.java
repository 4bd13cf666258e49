package pipsandpins.engine;

import java.util.Map;
import java.util.Optional;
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

    static Arguments arguments(Command command, Input input, Call call) {
        if (input instanceof Input.Press) {
            return Arguments.NONE;
        }
        Input.Attached attached =
                input instanceof Input.Typed typed ? typed.attached() : ((Input.Slash) input).attached();
        Declaration declared = command.declaration();
        Map<String, String> given = given(declared, input, call.words());
        Optional<OwnRanges> ranges = command.ranges(call, given);
        Declaration narrowed = ranges.map(own -> own.appliedTo(declared)).orElse(declared);
        // Read again, since which option a bare number belongs to depends on the ranges.
        Map<String, String> values = ranges.isEmpty() ? given : given(narrowed, input, call.words());
        Arguments checked = Arguments.checked(narrowed, ranges.orElse(OwnRanges.NONE), values, attached, call.words());
        return input instanceof Input.Typed typed && !values.isEmpty()
                ? checked.takenByPlace(TypedOptions.unnamed(narrowed, afterTheName(typed), call.words()))
                : checked;
    }

    private static Map<String, String> given(Declaration command, Input input, Words words) {
        if (input instanceof Input.Typed typed) {
            requireShort(typed.text().length());
            return TypedOptions.parse(command, afterTheName(typed), words);
        }
        Map<String, String> options = ((Input.Slash) input).options();
        requireShort(options.values().stream().mapToInt(String::length).sum());
        return options;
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
