package pipsandpins.chat;

/** A value that an option can be completed to. */
public record Suggestion(String label, String value) {
    public static Suggestion of(String value) {
        return new Suggestion(value, value);
    }
}
