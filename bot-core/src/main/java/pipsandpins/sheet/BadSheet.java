package pipsandpins.sheet;

import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import pipsandpins.text.DateOrder;

/** A file that cannot be read at all, or not without guessing. */
public final class BadSheet extends Exception {
    public enum Cause {
        WORKBOOK,
        NOT_TEXT,
        NO_HEADER,
        DOUBLE_COLUMN,
        OPEN_QUOTE,
        TOO_MANY_ROWS,
        MIXED_DATES,
        UNCLEAR_DATES,
        TOO_MANY_GAMES,
        ROW_TOO_LONG,
        DAMAGED,
        TOO_LARGE_UNZIPPED,
        NAMES_ITS_BOWLERS,
        ONLY_MATCHES,
        UNCLEAR_TEAM_ROW,
        NO_WEEKS,
        UNCLEAR_SCORES,
        SCORE_IS_A_SUM,
        STRAY_CELL,
        TOO_MANY_SHEETS,
        NO_SUCH_COLUMN,
        UNCLEAR_NAMES,
        /** Its last two details are the columns. */
        TWO_DATES
    }

    /** The first detail of {@code NO_HEADER}. The second is the headings that were found. */
    public enum Missing {
        NAMES,
        SCORES,
        BOTH
    }

    private final Cause why;
    private final transient List<Object> details;
    private final transient Map<DateOrder, LocalDate> readings;

    BadSheet(Cause why, Object... details) {
        this(why, Map.of(), details);
    }

    BadSheet(Cause why, Map<DateOrder, LocalDate> readings, Object... details) {
        super(why.name(), null, false, false);
        this.why = why;
        this.readings = readings;
        this.details = List.of(details);
    }

    public Cause why() {
        return why;
    }

    /** Whether saying which column is which would help. */
    public boolean aboutColumns() {
        return EnumSet.of(
                        Cause.NO_HEADER,
                        Cause.DOUBLE_COLUMN,
                        Cause.UNCLEAR_SCORES,
                        Cause.SCORE_IS_A_SUM,
                        Cause.UNCLEAR_NAMES,
                        Cause.NO_SUCH_COLUMN)
                .contains(why);
    }
    /** The values that the cause's message needs, in order. */
    public List<Object> details() {
        return details;
    }
    /** For unclear dates, what the example would be in each order that fits the whole sheet. */
    public Map<DateOrder, LocalDate> readings() {
        return readings;
    }
}
