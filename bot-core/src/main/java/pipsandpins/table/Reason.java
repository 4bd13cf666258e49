package pipsandpins.table;

/** Why the rules refuse a move: an {@link Objection}, or one that a single game has. Any enum can be one. */
public interface Reason {
    /** Such as {@code BOX_TAKEN}. */
    String name();
}
