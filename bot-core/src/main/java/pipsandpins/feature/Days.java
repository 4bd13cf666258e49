package pipsandpins.feature;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.apiguardian.api.API;

/** A stretch of days, both ends included. */
@API(status = INTERNAL)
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
