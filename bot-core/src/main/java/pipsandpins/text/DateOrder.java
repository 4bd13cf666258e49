package pipsandpins.text;

/** The order of day, month and year in a date of three numbers. */
public enum DateOrder {
    DMY,
    MDY,
    YMD
}
