package pipsandpins.feature;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Optional;
import org.apiguardian.api.API;

/** The days that a leaderboard covers: the current calendar week, month or year, or all time. */
@API(status = INTERNAL)
public enum Period {
    WEEK,
    MONTH,
    YEAR,
    ALL;

    /** Weeks start on Monday. */
    public Optional<LocalDate> firstDay(LocalDate today) {
        return switch (this) {
            case WEEK -> Optional.of(today.with(DayOfWeek.MONDAY));
            case MONTH -> Optional.of(today.withDayOfMonth(1));
            case YEAR -> Optional.of(today.withDayOfYear(1));
            case ALL -> Optional.empty();
        };
    }
}
