package pipsandpins.engine;

import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.chat.Suggestion;
import pipsandpins.text.Spelling;

/** Completes an option as it is typed. The call holds the other options, unchecked. */
@FunctionalInterface
public interface Suggester {
    Stream<Suggestion> suggest(Call call, String typed);

    /** Offers those of the values that have what was typed in them, the ones that start with it first. */
    static Suggester among(Function<Call, Stream<Suggestion>> values) {
        return (call, typed) -> {
            String part = Spelling.bare(typed);
            return values.apply(call)
                    .filter(each -> Spelling.bare(each.label()).contains(part)
                            || Spelling.bare(each.value()).startsWith(part))
                    .sorted(Comparator.comparing(
                            each -> !Spelling.bare(each.label()).startsWith(part)));
        };
    }

    /** Completes the last of several values with commas between. */
    default Suggester inAList() {
        return (call, typed) -> {
            int last = typed.lastIndexOf(',') + 1;
            String before = last == 0 ? "" : typed.substring(0, last) + " ";
            // The label goes in too: a platform may put that in the field, to be typed on after.
            return suggest(call, typed.substring(last)).map(each -> Suggestion.of(before + each.label()));
        };
    }
}
