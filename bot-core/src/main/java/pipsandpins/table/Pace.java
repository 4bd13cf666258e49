package pipsandpins.table;

/** How long a turn may take: as the server has set it, or a day. */
public enum Pace {
    NORMAL,
    SLOW
}
