package pipsandpins.chat;

/** A button. Its data, at most 64 bytes, comes back in an {@link Input.Press}. */
public record Button(String label, String data, Style style) {
    public enum Style {
        PLAIN,
        MAIN,
        DANGER,
        /** Switched on, until it is pressed again. */
        CHOSEN
    }

    public Button as(Style other) {
        return new Button(label, data, other);
    }
}
