package pipsandpins.bowling.bot.records;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.bowling.Report;
import pipsandpins.engine.Call;

/** The dates that the bot gives to games which come without one. */
public final class BowlingDays {
    /** A game this soon after the bowler's last has that one's date, so that no series breaks at midnight. */
    private static final Duration SAME_NIGHT = Duration.ofHours(3);

    private static final Duration CORRECTED = Duration.ofDays(2);

    private BowlingDays() {}

    /** The date of the bowler's night, if one is under way. */
    public static Optional<LocalDate> tonight(Call call, String player) {
        return call
                .read(
                        Reports.PART,
                        reports -> reports.sentSince(
                                call.server(), player, call.today().minusDays(2)))
                .stream()
                .filter(report -> report.origin().botDated() && !report.onSheet())
                .reduce((older, newer) -> newer)
                .filter(last -> continues(last, call.now().toEpochMilli()))
                .map(last -> last.bowled().day());
    }

    /** The reports lately dated by the bot, as they would have been in this zone. None unless it is the server's first. */
    public static List<Report> inFirstZone(Call call, ZoneId zone) {
        if (call.settings().hasZone()) {
            return List.of();
        }
        Instant since = call.now().minus(CORRECTED);
        return call
                .read(
                        Reports.PART,
                        reports -> reports.sentSince(
                                call.server(),
                                LocalDate.ofInstant(since, call.settings().zone())))
                .stream()
                .filter(report -> report.origin().botDated() && report.origin().toldAt() >= since.toEpochMilli())
                .collect(groupingBy(report -> report.bowled().player()))
                .values()
                .stream()
                .flatMap(own -> redated(own, zone).stream())
                .toList();
    }

    private static List<Report> redated(List<Report> own, ZoneId zone) {
        List<Report> dated = new ArrayList<>();
        for (Report report : own.stream().filter(report -> !report.onSheet()).toList()) {
            Optional<Report> last =
                    dated.stream().skip(Math.max(0, dated.size() - 1)).findFirst();
            dated.add(on(
                    report,
                    last.filter(before -> continues(before, report.origin().toldAt())),
                    zone));
        }
        // A line that has taken a night's date follows that night.
        Map<Long, Report> byGame =
                dated.stream().collect(toMap(Report::game, report -> report, (first, later) -> first));
        for (List<Report> line : own.stream()
                .filter(Report::onSheet)
                .collect(groupingBy(report -> report.origin().entry()))
                .values()) {
            Optional<Report> night = line.stream()
                    .flatMap(report -> Stream.ofNullable(byGame.get(report.game())))
                    .filter(other -> other.id() < line.get(0).id())
                    .findFirst();
            line.forEach(report -> dated.add(on(report, night, zone)));
        }
        return dated;
    }

    private static Report on(Report report, Optional<Report> sameNight, ZoneId zone) {
        LocalDate day = sameNight
                .map(other -> other.bowled().day())
                .orElseGet(() ->
                        LocalDate.ofInstant(Instant.ofEpochMilli(report.origin().toldAt()), zone));
        return report.with(report.bowled().on(day, report.bowled().night()));
    }

    private static boolean continues(Report last, long at) {
        return at - last.origin().toldAt() < SAME_NIGHT.toMillis();
    }
}
