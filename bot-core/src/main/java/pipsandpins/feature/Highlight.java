package pipsandpins.feature;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import pipsandpins.chat.Text;

/**
 * Something worth a line in a recap. Its title is the sentence {@code recap.<key>}.
 *
 * @param players the ids of those whom it is about
 */
public record Highlight(String key, List<String> players, Text figure) {
    /** The key of a record that was broken. */
    public static final String RECORD = "record";

    /** Of those who share the highest value, if it is above 0. */
    public static Optional<Highlight> ofTheBest(String key, Map<String, Integer> byPlayer, IntFunction<Text> figure) {
        return byPlayer.values().stream()
                .max(Comparator.naturalOrder())
                .filter(best -> best > 0)
                .map(best -> new Highlight(
                        key,
                        byPlayer.keySet().stream()
                                .filter(player -> best.equals(byPlayer.get(player)))
                                .sorted()
                                .toList(),
                        figure.apply(best)));
    }
}
