package pipsandpins.ladder.bot;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.feature.Days;
import pipsandpins.ladder.Ladder;

/**
 * Each month's ladder up to a day. It is kept with the running totals, so that no reader counts a long history.
 *
 * @param zone by which the days were told apart
 * @param through the last day counted, in ISO 8601
 * @param byMonth by the month in ISO 8601
 */
record Months(String zone, String through, Map<String, Ladder> byMonth) {
    static Months none(ZoneId zone) {
        return new Months(zone.getId(), Days.ALL.first().minusDays(1).toString(), Map.of());
    }

    /** Counted on to a later day, a month at a time. */
    Months upTo(LocalDate last, Contests contests) {
        Months months = this;
        for (Optional<LocalDate> next = contests.firstAfter(lastDay());
                next.isPresent() && !next.get().isAfter(last);
                next = contests.firstAfter(months.lastDay())) {
            YearMonth month = YearMonth.from(next.get());
            Days days = new Days(next.get(), Collections.min(List.of(last, month.atEndOfMonth())));
            Map<String, Ladder> more = new HashMap<>(months.byMonth);
            more.merge(month.toString(), Ladder.of(contests.on(days)), Ladder::plus);
            months = new Months(zone, days.last().toString(), more);
        }
        return months;
    }

    LocalDate lastDay() {
        return LocalDate.parse(through);
    }

    Ladder of(YearMonth month) {
        return byMonth.getOrDefault(month.toString(), Ladder.EMPTY);
    }
}
