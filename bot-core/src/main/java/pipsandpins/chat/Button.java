package pipsandpins.chat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A button. Its data, at most 64 bytes, comes back in an {@link Input.Press}.
 *
 * @param steadyLabel for a front end whose messages lag: the label without whatever can go stale
 * @param icon takes the label's place where it can be shown
 * @param idle whether it does nothing now. A front end with delayed edits keeps it, as it may be needed soon
 * @param choice the prompt of the {@link Choice} that it is an option of; empty for a button by itself
 */
public record Button(
        String label, String data, Style style, String steadyLabel, Optional<Icon> icon, boolean idle, String choice) {
    public enum Style {
        PLAIN,
        MAIN,
        DANGER,
        /** The safe choice, or one that is switched on. */
        GOOD
    }

    public Button(String label, String data, Style style, String steadyLabel, Optional<Icon> icon, boolean idle) {
        this(label, data, style, steadyLabel, icon, idle, "");
    }

    public Button(String label, String data, Style style) {
        this(label, data, style, label, Optional.empty(), false);
    }

    /** The buttons in as many rows as they need. */
    public static List<List<Button>> rows(List<Button> all, int perRow) {
        return IntStream.iterate(0, first -> first < all.size(), first -> first + perRow)
                .mapToObj(first -> all.subList(first, Math.min(all.size(), first + perRow)))
                .toList();
    }

    public Button as(Style other) {
        return new Button(label, data, other, steadyLabel, icon, idle, choice);
    }

    public Button withData(String other) {
        return new Button(label, other, style, steadyLabel, icon, idle, choice);
    }

    public Button whereLagging(String steady) {
        return new Button(label, data, style, steady, icon, idle, choice);
    }

    public Button showing(Icon shown) {
        return new Button(label, data, style, shown.emoji(), Optional.of(shown), idle, choice);
    }

    public Button idleIf(boolean useless) {
        return new Button(label, data, style, steadyLabel, icon, useless, choice);
    }
}
