package pipsandpins.commands.standings;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Optional;

/** The period that a leaderboard covers: the current calendar week, month or year, or all time. */
enum Span {
    WEEK,
    MONTH,
    YEAR,
    ALL;

    /** Weeks start on Monday. */
    Optional<LocalDate> firstDay(LocalDate today) {
        return switch (this) {
            case WEEK -> Optional.of(today.with(DayOfWeek.MONDAY));
            case MONTH -> Optional.of(today.withDayOfMonth(1));
            case YEAR -> Optional.of(today.withDayOfYear(1));
            case ALL -> Optional.empty();
        };
    }
}
