package pipsandpins.snyd;

import pipsandpins.table.Reason;

/** The reasons for a refusal that only Snyd has. */
public enum SnydReason implements Reason {
    ALREADY_THROWN,
    NOTHING_TO_LIFT,
    NO_SUCH_FACE,
    TOO_LOW,
    TOO_HIGH
}
