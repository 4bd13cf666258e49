package pipsandpins.bowling;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules for which games two reports share. CONTRIBUTING.md lists them, under "Bowled games".
 *
 * @param comparable whether two reports may be joined at all
 */
record SharedGames(ReportIndex index, BiPredicate<Report, Report> comparable) {
    /** How long after a night people still tell of it without giving its date. */
    private static final int LATE_DAYS = 2;

    /** A longer list is no night's, and laying two of them side by side takes quadratic time. */
    private static final int LONGEST_NIGHT = 50;

    /** The games that two reports of one date share. */
    List<Agreement.Pair> ofNights(List<Report> told, List<Report> night) {
        BiPredicate<Report, Report> equal =
                (one, other) -> one.pins() == other.pins() && (index.same(one, other) || mayJoin(one, other));
        if (!told.get(0).fromFile()) {
            return Agreement.of(told, night, equal).equal();
        }
        // A file may have been sorted, added to or corrected since its rows were stored.
        List<Agreement.Pair> pairs = Agreement.inAnyOrder(told, night, equal);
        List<Report> fromFiles = night.stream().filter(Report::fromFile).toList();
        int shorter = Math.min(told.size(), night.size());
        boolean same = pairs.size() == shorter
                || shorter > LONGEST_NIGHT
                || IntStream.range(0, Math.min(told.size(), fromFiles.size()))
                        .anyMatch(i -> equal.test(told.get(i), fromFiles.get(i)))
                || !Agreement.of(told, night, equal).equal().isEmpty();
        return same ? pairs : List.of();
    }

    /** A line of a sheet, and a night that may hold its games. */
    record Candidates(List<Report> line, List<Report> night) {
        long daysApart() {
            LocalDate sheet = line.get(0).bowled().day();
            LocalDate other = night.get(0).bowled().day();
            return sheet == null || other == null ? 0 : Math.abs(ChronoUnit.DAYS.between(sheet, other));
        }
    }

    /** The games that a sheet's line shares with a night. */
    List<Agreement.Pair> ofLine(Candidates both) {
        boolean retold = retold(both);
        BiPredicate<Report, Report> free = (sheet, other) -> mayJoin(sheet, other)
                && (retold
                        || index.with(sheet).stream()
                                .allMatch(known -> known.onSheet()
                                        || ReportIndex.nightKey(known).equals(ReportIndex.nightKey(other))));
        BiPredicate<Report, Report> equal =
                (sheet, other) -> index.same(sheet, other) || (sheet.pins() == other.pins() && free.test(sheet, other));
        Report only = both.night().get(0);
        if (both.night().size() == 1 && onTheSheetsDay(both.line().get(0), only)) {
            return both.line().stream()
                    .filter(sheet -> equal.test(sheet, only))
                    .max(Comparator.comparing(sheet -> index.same(sheet, only)))
                    .map(sheet -> new Agreement.Pair(sheet, only))
                    .stream()
                    .toList();
        }
        Agreement agreement = Agreement.of(both.line(), both.night(), equal);
        return Stream.concat(
                        agreement.equal().stream(),
                        agreement.oneOff().filter(pair -> free.test(pair.one(), pair.other())).stream())
                .toList();
    }

    /** Whether a night is the line over again, and so may join it although another night has. */
    private static boolean retold(Candidates both) {
        Report first = both.night().get(0);
        return first.bowled().day() == null
                || (scores(both.line()).equals(scores(both.night()))
                        && (first.fromFile() || both.daysApart() <= LATE_DAYS));
    }

    private static boolean onTheSheetsDay(Report sheet, Report other) {
        String label = other.bowled().night();
        return other.bowled().day() == null
                ? Nights.weekIn(sheet.bowled().night()).equals(Optional.of(label))
                : sameDay(sheet, other) || label.equals(sheet.bowled().night());
    }

    /** No entry tells of a game twice, and no two sheets tell of one. */
    boolean mayJoin(Report one, Report other) {
        return one.mayBe(other)
                && comparable.test(one, other)
                && index.with(one).stream()
                        .allMatch(a -> index.with(other).stream()
                                .noneMatch(b -> (a.onSheet() && b.onSheet())
                                        || a.origin().entry().equals(b.origin().entry())))
                && !Nights.differentMatches(one.bowled().night(), other.bowled().night());
    }

    private static boolean soonAfter(@Nullable LocalDate day, @Nullable LocalDate later) {
        return day != null && later != null && !later.isBefore(day) && !later.isAfter(day.plusDays(LATE_DAYS));
    }

    private static boolean sameDay(Report one, Report other) {
        return Objects.equals(one.bowled().day(), other.bowled().day());
    }

    private static List<Integer> scores(List<Report> reports) {
        return reports.stream().map(Report::pins).toList();
    }

    /** A file may list a night in any order, or only part of it. Empty unless one line of that date has all of these. */
    List<Agreement.Pair> withinALine(List<Report> told) {
        return index.linesNear(told.get(0))
                .filter(line -> onTheSheetsDay(line.get(0), told.get(0)))
                .map(line -> Agreement.inAnyOrder(told, line, this::mayJoin))
                .filter(pairs -> pairs.size() == told.size())
                .findFirst()
                .orElse(List.of());
    }

    /** Those that share any game: by how many scores are equal, and then by how near their dates are. */
    List<Candidates> bestFirst(Stream<Candidates> all) {
        record Rated(Candidates both, long equal) {}
        return all.map(both -> new Rated(
                        both,
                        ofLine(both).stream()
                                .filter(pair ->
                                        pair.one().pins() == pair.other().pins())
                                .count()))
                .filter(rated -> rated.equal > 0)
                .sorted(Comparator.comparingLong((Rated rated) -> -rated.equal)
                        .thenComparingLong(rated -> rated.both.daysApart()))
                .map(Rated::both)
                .toList();
    }

    /** A game on a sheet, in a file or from another sender that this one score could be, although that is not sure. */
    Optional<Report> lookalike(Report single) {
        Stream<Report> onSheets = index.linesNear(single)
                .flatMap(List::stream)
                .filter(sheet -> ReportIndex.daysOf(sheet)
                        .anyMatch(day -> soonAfter(day, single.bowled().day())));
        return Stream.concat(
                        onSheets,
                        index.nightsBeside(single)
                                .flatMap(List::stream)
                                .filter(known -> index.with(known).stream()
                                                .noneMatch(report -> report.origin()
                                                        .author()
                                                        .equals(single.origin().author()))
                                        || known.fromFile()))
                .filter(known -> known.pins() == single.pins())
                .min(Comparator.comparingInt(known -> index.with(known).size()));
    }

    /** A sheet has the schedule's date or that of its sending, so another report knows better, unless it came late. */
    static boolean knowsTheDayBetter(Report other, Report sheet) {
        LocalDate day = other.bowled().day();
        LocalDate latest = sheet.origin().toldOn() == null
                ? sheet.bowled().day()
                : sheet.origin().toldOn();
        boolean late = other.origin().botDated() && soonAfter(sheet.bowled().day(), day);
        return day != null && latest != null && !day.isAfter(latest) && !late && !sameDay(sheet, other);
    }
}
