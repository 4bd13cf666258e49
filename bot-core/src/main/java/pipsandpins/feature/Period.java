package pipsandpins.feature;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.text.Words;

/** What a leaderboard or a player's statistics cover, by the calendar. */
public enum Period {
    TODAY,
    WEEK,
    LASTWEEK,
    MONTH,
    LASTMONTH,
    YEAR,
    ALL;

    public static final Option OPTION = Option.choice(
            "period", values(), Map.of("alltime", "all", "thisweek", "week", "thismonth", "month", "thisyear", "year"));

    /**
     * Weeks start on Monday. A running period includes tomorrow, since a sheet from another time zone may have that
     * date.
     */
    public Days days(LocalDate today) {
        LocalDate monday = today.with(DayOfWeek.MONDAY);
        LocalDate first = today.withDayOfMonth(1);
        return switch (this) {
            case TODAY -> new Days(today, today);
            case WEEK -> new Days(monday, today.plusDays(1));
            case LASTWEEK -> Days.weekUpTo(monday.minusDays(1));
            case MONTH -> new Days(first, today.plusDays(1));
            case LASTMONTH -> new Days(first.minusMonths(1), first.minusDays(1));
            case YEAR -> new Days(today.withDayOfYear(1), today.plusDays(1));
            case ALL -> Days.ALL;
        };
    }

    public Text title(Words words) {
        return words.text("period." + Words.key(this));
    }

    /** The three periods that a board of this one has buttons for. */
    public List<Period> neighbours() {
        return switch (this) {
            case TODAY, LASTWEEK, LASTMONTH, YEAR -> List.of(WEEK, MONTH, ALL);
            case WEEK -> List.of(TODAY, LASTWEEK, MONTH);
            case MONTH -> List.of(WEEK, LASTMONTH, YEAR);
            case ALL -> List.of(WEEK, MONTH, YEAR);
        };
    }
}
