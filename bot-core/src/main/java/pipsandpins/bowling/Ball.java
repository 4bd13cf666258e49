package pipsandpins.bowling;

/** One ball: the pins it felled, and what the count alone cannot tell. */
public record Ball(int pins, Note note, Leave leave) {
    public enum Note {
        NONE,
        SPLIT,
        FOUL
    }

    public static Ball of(int pins) {
        return new Ball(pins, Note.NONE, Leave.UNKNOWN);
    }
}
