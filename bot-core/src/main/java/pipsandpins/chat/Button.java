package pipsandpins.chat;

import java.util.List;
import java.util.stream.IntStream;

/** A button. Its data, at most 64 bytes, comes back in an {@link Input.Press}. */
public record Button(String label, String data, Style style) {
    public enum Style {
        PLAIN,
        MAIN,
        DANGER,
        /** Switched on, until it is pressed again. */
        CHOSEN
    }

    /** The buttons in as many rows as they need. */
    public static List<List<Button>> rows(List<Button> all, int perRow) {
        return IntStream.iterate(0, first -> first < all.size(), first -> first + perRow)
                .mapToObj(first -> all.subList(first, Math.min(all.size(), first + perRow)))
                .toList();
    }

    public Button as(Style other) {
        return new Button(label, data, other);
    }
}
