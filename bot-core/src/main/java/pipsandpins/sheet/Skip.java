package pipsandpins.sheet;

/** Something in a sheet that is left out, and why. The {@code tab} is the sheet's name in a workbook, or else empty. */
public record Skip(int line, Reason reason, String value, String tab) {

    public enum Reason {
        BAD_SCORE,
        BALLS_DISAGREE,
        BAD_TOTALS,
        BAD_DATE,
        NO_NAME,
        SEVERAL_BOWLERS,
        TOO_WIDE,
        UNCLEAR_ABSENCE,
        OLDER_TOTALS,
        SUM_ROW,
        GAMES_ON_ANOTHER_SHEET,
        ABSENT,
        NOT_BOWLED,
        ALREADY_RECORDED,
        SAME_TOTALS,
        EARLIER_TOTALS
    }
}
