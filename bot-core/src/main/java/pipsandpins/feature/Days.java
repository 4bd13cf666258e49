package pipsandpins.feature;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** A stretch of days, both ends included. */
public record Days(LocalDate first, LocalDate last) {
    public static final Days ALL = new Days(LocalDate.EPOCH, LocalDate.of(9999, 1, 1));

    public static Days weekUpTo(LocalDate last) {
        return new Days(last.minusDays(6), last);
    }

    public Instant start(ZoneId zone) {
        return first.atStartOfDay(zone).toInstant();
    }

    /** The first instant after them. */
    public Instant end(ZoneId zone) {
        return last.plusDays(1).atStartOfDay(zone).toInstant();
    }
}
