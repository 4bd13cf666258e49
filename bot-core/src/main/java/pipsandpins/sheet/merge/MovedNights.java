package pipsandpins.sheet.merge;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.bowling.Report;
import pipsandpins.sheet.SheetEntry;

/** One bowler's nights from earlier files whose dates this file lacks. A new night with just their scores may be one whose date was corrected. */
final class MovedNights {
    /** Fewer equal scores may well be chance. */
    private static final int FEWEST_GAMES = 3;

    private final Map<List<Integer>, List<Report>> byScores = new HashMap<>();

    MovedNights(List<Report> saved, List<SheetEntry> entries) {
        Set<LocalDate> inThisFile = entries.stream()
                .flatMap(entry -> Stream.ofNullable(entry.bowled().day()))
                .collect(toSet());
        saved.stream().collect(groupingBy(Report::game, LinkedHashMap::new, toList())).values().stream()
                .filter(reports -> reports.stream().allMatch(Report::fromFile))
                .map(reports -> reports.get(reports.size() - 1))
                .filter(report -> !report.bowled().summary()
                        && report.bowled().day() != null
                        && !inThisFile.contains(report.bowled().day()))
                .collect(groupingBy(report -> report.bowled().day()))
                .values()
                .stream()
                .filter(night -> night.size() >= FEWEST_GAMES)
                .forEach(night -> byScores.put(scores(night), night));
    }

    /** The stored night with just these scores, which is then used up; or nothing. */
    List<Report> take(List<Report> night) {
        return Objects.requireNonNullElse(byScores.remove(scores(night)), List.of());
    }

    private static List<Integer> scores(List<Report> night) {
        return night.stream().map(Report::pins).toList();
    }
}
