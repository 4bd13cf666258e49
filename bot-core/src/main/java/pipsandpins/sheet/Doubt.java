package pipsandpins.sheet;

/** Where a file can be read in two ways. The likelier is taken, and the preview offers the other. */
public enum Doubt {
    /** Season totals are taken to include the bowlers' single games. */
    TOTALS_INCLUDE_GAMES,
    /** Totals that rise from sheet to sheet are taken for one season's, to date. */
    RUNNING_TOTALS,
    /** Rows that are sums of others are taken for subtotals. */
    SUBTOTALS,
    /** Rows that are sums of others are taken for bowlers, since that may well be chance. */
    SUMS_BY_CHANCE,
    /** Tables that look derived from others are left out. */
    DERIVED_TABLES;

    /** What stands for it in a button, where there is little room. */
    @SuppressWarnings("EnumOrdinal") // A button lives no longer than its preview.
    public String digit() {
        return "" + ordinal();
    }
}
