package pipsandpins.bowling;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes one bowler's new reports, and points each to the game that it tells of. */
public final class SameGames {

    /** How far from a sheet's date, or from its sending, its games may have been bowled. */
    public static final int NEAR_DAYS = 7;

    /** The report's game has been found to be the known one's. */
    public record Join(Report report, Report known) {
        /** Whether it is only a file that has been sent again. */
        public boolean betweenFiles() {
            return report.fromFile() && known.fromFile();
        }
    }

    private final ReportIndex index = new ReportIndex();
    private final SharedGames shared;
    private final boolean changesSaved;
    private final List<Report> added = new ArrayList<>();
    private final List<Join> joins = new ArrayList<>();

    /** By a sheet's entry, the report whose date the bowler's line takes. */
    private final Map<String, Report> trueDays = new HashMap<>();

    /** By a report's own game, the known report whose place it takes. */
    private final Map<Long, Report> replacing = new HashMap<>();

    /** By id, the saved reports that have taken another place in their night. */
    private final Map<Long, Report> moved = new HashMap<>();

    private SameGames(List<Report> saved, boolean changesSaved, BiPredicate<Report, Report> comparable) {
        this.changesSaved = changesSaved;
        shared = new SharedGames(index, comparable);
        saved.forEach(index::know);
        saved.stream().sorted(Comparator.comparingLong(Report::turn)).forEach(index::file);
    }

    /** A new report may show that two saved ones are the same game. */
    public static SameGames among(List<Report> saved) {
        return new SameGames(saved, true, (one, other) -> true);
    }

    /** For work that must change nothing until it is shown, and leave nothing when it is undone. */
    public static SameGames leavingAlone(List<Report> saved) {
        return new SameGames(saved, false, (one, other) -> true);
    }

    /** Compares saved reports with those before them that they may tell of, as if each had just come. */
    static SameGames retelling(List<Report> first, List<Report> later, BiPredicate<Report, Report> comparable) {
        SameGames games = new SameGames(first, true, comparable);
        later.forEach(games.index::know);
        later.stream()
                .filter(report -> report.bowled().onKnownNight())
                .sorted(Comparator.comparingLong(Report::id))
                .collect(groupingBy(
                        report -> report.origin().entry() + ReportIndex.nightKey(report), LinkedHashMap::new, toList()))
                .values()
                .forEach(games::compare);
        return games;
    }

    /** Takes one night's games, or one line of a sheet. */
    public void add(List<Report> told) {
        added.addAll(compare(told));
    }

    /** Takes reports that someone has said to be these known games, one for one. */
    public void addAs(List<Report> told, List<Report> known) {
        for (int i = 0; i < told.size(); i++) {
            Report report = known.get(i).onSheet() ? told.get(i) : told.get(i).beside(known.get(i), 0);
            addAlone(report);
            join(report, known.get(i));
        }
    }

    /** Takes a report without comparing it. */
    public void addAlone(Report report) {
        index.know(report);
        index.file(report);
        added.add(report);
    }

    /**
     * Takes a sheet's line. If it is the earlier one with at most one score changed, it keeps that one's games.
     *
     * @param earlier the line that it replaces, or the lane's games that it was made from
     */
    public void addLine(List<Report> line, List<Report> earlier) {
        long changed = line.size() != earlier.size()
                ? Long.MAX_VALUE
                : IntStream.range(0, line.size())
                        .filter(i -> line.get(i).pins() != earlier.get(i).pins())
                        .count();
        if (changed > 1) {
            add(line);
            return;
        }
        List<Report> kept = IntStream.range(0, line.size())
                .mapToObj(i -> inPlaceOf(line.get(i), earlier.get(i)))
                .toList();
        if (changed == 0) {
            kept.forEach(this::addAlone);
        } else {
            add(kept);
        }
        kept.stream()
                .flatMap(report -> index.with(report).stream())
                .filter(other -> !other.onSheet())
                .findFirst()
                .ifPresent(other -> learnDay(kept.get(0), other));
    }

    /** A game that this one score could be, although that is not sure. */
    public Optional<Report> lookalike(Report single) {
        return shared.lookalike(single);
    }

    /** The games that earlier files have told for this report's night, and that neither a sheet nor this file has. */
    public List<Report> inEarlierFiles(Report report) {
        return index.night(report).stream()
                .filter(known -> index.with(known).stream().anyMatch(Report::fromFile)
                        && index.with(known).stream().allMatch(other -> other.saved() && !other.onSheet()))
                .toList();
    }

    /** Makes a report that was added tell of a known game after all, in that one's place unless the report has another date. */
    public void replace(Report report, Report known) {
        replacing.put(report.game(), known);
        join(report, known);
    }

    /** The saved reports of this one's game. */
    public List<Report> savedWith(Report report) {
        return index.with(report).stream().filter(Report::saved).toList();
    }

    public List<Join> joins() {
        return joins;
    }

    /** What was added, each pointing to its game. Those that a button may part are marked with this request. */
    public List<Report> added(String request) {
        Set<Long> partable = joins.stream()
                .filter(join -> !join.betweenFiles())
                .map(join -> join.report().game())
                .collect(toSet());
        return added.stream()
                .map(report -> Optional.ofNullable(replacing.get(report.game()))
                        .filter(known -> Objects.equals(
                                        known.bowled().day(), report.bowled().day())
                                || report.bowled().day() == null)
                        .map(known -> report.beside(known, 0))
                        .orElse(report))
                .map(report -> onTrueDay(report)
                        .pointingTo(index.game(report), partable.contains(report.game()) ? request : report.joinedBy()))
                .toList();
    }

    /** The saved reports that must now point to another game, or have another date or place, as they should be. */
    public List<Report> changed(String request) {
        Map<Long, Report> changed = new HashMap<>(moved);
        Stream.concat(
                        joins.stream()
                                .flatMap(join -> index.with(join.report()).stream())
                                .filter(report -> index.game(report) != report.game()),
                        trueDays.values().stream()
                                .flatMap(index::linesNear)
                                .flatMap(List::stream)
                                .filter(report ->
                                        trueDays.containsKey(report.origin().entry())))
                .filter(Report::saved)
                .forEach(report -> changed.putIfAbsent(report.id(), report));
        return changed.values().stream()
                .map(report -> onTrueDay(report)
                        .pointingTo(
                                index.game(report), index.game(report) == report.game() ? report.joinedBy() : request))
                .toList();
    }

    /** The bowler's season totals, and the games that they may include. */
    public SeasonTotals totals() {
        return new SeasonTotals(index);
    }

    private List<Report> compare(List<Report> told) {
        if (told.get(0).onSheet()) {
            enter(told);
            joinLines(index.nightsNear(told.get(0)).map(night -> new SharedGames.Candidates(told, night)));
            return told;
        }
        List<Agreement.Pair> pairs = index.nightsBeside(told.get(0))
                .map(night -> shared.ofNights(told, night))
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
        List<Report> placed = pairs.isEmpty() ? told : placed(told, pairs);
        placed.stream()
                .filter(report -> report.saved() && !pairs.isEmpty())
                .forEach(report -> moved.put(report.id(), report));
        enter(placed);
        pairs.forEach(pair -> join(pair.one(), pair.other()));
        List<Report> night = index.night(placed.get(0));
        joinLines(index.linesNear(placed.get(0)).map(line -> new SharedGames.Candidates(line, night)));
        if (told.get(0).fromFile()) {
            shared.withinALine(placed).forEach(pair -> joinOnSheet(pair.other(), pair.one()));
        }
        return placed;
    }

    private void enter(List<Report> told) {
        told.stream().filter(report -> !report.saved()).forEach(index::know);
        told.forEach(index::file);
    }

    /** Known games keep their places in the night, and the others go around them. */
    private static List<Report> placed(List<Report> told, List<Agreement.Pair> pairs) {
        Map<Long, Agreement.Pair> byTurn =
                pairs.stream().collect(toMap(pair -> pair.one().turn(), pair -> pair, (a, b) -> a));
        List<Report> placed = new ArrayList<>();
        Agreement.Pair nearest = pairs.get(0);
        for (Report report : told) {
            nearest = byTurn.getOrDefault(report.turn(), nearest);
            placed.add(
                    report.beside(nearest.other(), report.turn() - nearest.one().turn()));
        }
        return placed;
    }

    private void joinLines(Stream<SharedGames.Candidates> all) {
        // Each is compared anew, since a better one may have taken its games.
        shared.bestFirst(all)
                .forEach(both -> shared.ofLine(both).forEach(pair -> joinOnSheet(pair.one(), pair.other())));
    }

    private void joinOnSheet(Report sheet, Report other) {
        if (index.same(sheet, other) || !shared.mayJoin(sheet, other)) {
            return;
        }
        boolean first = index.with(sheet).stream().allMatch(Report::onSheet);
        if (savedWith(sheet).isEmpty()) {
            join(sheet, other);
        } else if (changesSaved || savedWith(other).isEmpty()) {
            join(other, sheet);
        }
        if (first) {
            learnDay(sheet, other);
        }
    }

    private void join(Report report, Report known) {
        if (!index.same(report, known)) {
            joins.add(new Join(report, known));
            index.join(report, known);
        }
    }

    private void learnDay(Report sheet, Report other) {
        if (SharedGames.knowsTheDayBetter(other, sheet)) {
            trueDays.putIfAbsent(sheet.origin().entry(), other);
        }
    }

    private Report onTrueDay(Report report) {
        Report known = trueDays.get(report.origin().entry());
        return known == null ? report : report.datedAs(known);
    }

    /** An unchanged score keeps its balls. */
    private static Report inPlaceOf(Report report, Report earlier) {
        Report same = report.pointingTo(earlier.game(), earlier.joinedBy());
        return earlier.onSheet() && report.pins() == earlier.pins()
                ? same.with(earlier.bowled()
                        .on(report.bowled().day(), report.bowled().night()))
                : same;
    }
}
