package pipsandpins.sheet;

/** Something in a sheet that is left out, and why. */
public record Skip(int line, Reason reason, String value) {
    public enum Reason {
        BAD_SCORE,
        BALLS_DISAGREE,
        BAD_TOTALS,
        BAD_DATE,
        NO_NAME,
        TOO_WIDE,
        UNCLEAR_ABSENCE,
        OLDER_TOTALS,
        SUM_ROW,
        ABSENT,
        NOT_BOWLED,
        ALREADY_RECORDED
    }
}
