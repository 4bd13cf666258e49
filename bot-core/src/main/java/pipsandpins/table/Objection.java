package pipsandpins.table;

/** Why the rules refuse something. */
public enum Objection {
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
    /** For any other reason, which the game can explain. */
    NOT_ALLOWED,
    KICKED
}
