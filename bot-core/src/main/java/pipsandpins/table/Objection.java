package pipsandpins.table;

/** The reasons for a refusal that any game can have. */
public enum Objection implements Reason {
    GAME_OVER,
    TOO_FEW_PLAYERS,
    THROW_FIRST,
    NO_HOLDING,
    ALL_DICE_ONLY,
    PICK_FEWER,
    NO_SUCH_DIE,
    TABLE_FULL,
    TOO_LATE_TO_JOIN,
    ALREADY_SEATED,
    /** The move is another game's. */
    NOT_ALLOWED,
    KICKED
}
