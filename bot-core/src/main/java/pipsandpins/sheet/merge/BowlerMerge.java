package pipsandpins.sheet.merge;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Nights;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.SameGames;
import pipsandpins.sheet.SheetEntry;
import pipsandpins.sheet.Skip;

/** Compares one bowler's part of a file with their stored reports. */
final class BowlerMerge {
    private record Night(@Nullable LocalDate day, String label, Format format) {}

    private final Merge merge;
    private final String player;
    private final List<SheetLine> lines;

    /** By the entries of the sheets that the lines replace, and under "" all the rest. */
    private final Map<String, List<Report>> saved;

    private final SameGames same;
    private final UndatedRows undated;

    private final List<SheetEntry> inOrderAdded = new ArrayList<>();

    /** The games that get another score. */
    private final Set<Long> corrections = new HashSet<>();

    BowlerMerge(Merge merge, String player, List<Report> reports, List<SheetLine> lines) {
        this.merge = merge;
        this.player = player;
        this.lines = lines;
        saved = reports.stream()
                .collect(groupingBy(
                        report -> merge.leaving.contains(report.origin().entry())
                                ? report.origin().entry()
                                : ""));
        same = SameGames.leavingAlone(saved.getOrDefault("", List.of()));
        undated = new UndatedRows(saved.getOrDefault("", List.of()), merge.sentAgain);
    }

    void run(List<SheetEntry> entries) {
        TotalsMerge totals = new TotalsMerge(merge, same.totals());
        Predicate<SheetEntry> asRow = entry -> !merge.ours && UndatedRows.isRow(entry.bowled());
        addRows(UndatedRows.rows(entries.stream().filter(asRow).toList()));
        MovedNights moved = new MovedNights(saved.getOrDefault("", List.of()), entries);
        Function<SheetEntry, Optional<Report>> onceUndated = undated.nowDated(entries.stream()
                .filter(entry -> !merge.ours
                        && entry.bowled().day() != null
                        && !entry.bowled().summary())
                .toList());
        entries.stream()
                .filter(asRow.negate().and(entry -> !entry.bowled().summary()))
                .collect(groupingBy(
                        entry -> new Night(
                                entry.bowled().day(),
                                entry.bowled().night(),
                                entry.bowled().format()),
                        LinkedHashMap::new,
                        toList()))
                .values()
                .stream()
                .map(night -> Map.entry(night, told(night, night.get(0).bowled().night())))
                // Our own export names its matches, and they have the first claim to their sheets.
                .sorted(Comparator.comparing(
                        night -> !Nights.isMatch(night.getKey().get(0).bowled().night())))
                .forEachOrdered(night -> addNight(night.getKey(), night.getValue(), onceUndated, moved));
        lines.forEach(line -> same.addLine(
                line.games().stream()
                        .map(game -> merge.telling.of(game, line.sheet()))
                        .toList(),
                line.replaces().isEmpty() ? List.of() : saved.getOrDefault(line.replaces(), List.of())));
        List<Report> added = same.added(merge.origin.entry());
        Set<Long> replaced = saved.entrySet().stream()
                .filter(some -> !some.getKey().isEmpty())
                .flatMap(some -> some.getValue().stream())
                .map(Report::game)
                .collect(toSet());
        Map<Long, Report> includedIn = totals.including(added.stream()
                .filter(report -> same.savedWith(report).isEmpty() && !replaced.contains(report.game()))
                .toList());
        for (int i = 0; i < added.size(); i++) {
            Report report = added.get(i);
            Report within = includedIn.get(report.game());
            if (report.onSheet() || count(report, inOrderAdded.get(i))) {
                merge.outcome.report(within == null ? report : report.includedIn(within), false);
            }
            merge.findings.joined += report.joinedBy().equals(merge.origin.entry())
                            && !same.savedWith(report).isEmpty()
                    ? 1
                    : 0;
        }
        totals.add(
                player,
                entries.stream().filter(entry -> entry.bowled().summary()).toList());
    }

    /** Tells what a row's report comes to, and whether it is worth storing. */
    private boolean count(Report report, SheetEntry entry) {
        List<Report> known = same.savedWith(report);
        List<Report> equal =
                known.stream().filter(other -> other.pins() == report.pins()).toList();
        if (known.isEmpty() || corrections.contains(report.game())) {
            merge.outcome.gain(report.bowled());
            return true;
        }
        merge.findings.known++;
        merge.outcome.skip(entry.skipped(Skip.Reason.ALREADY_RECORDED));
        if (!equal.isEmpty()
                && report.bowled().addsTo(equal.stream().map(Report::bowled).toList())) {
            merge.findings.newDetails++;
            return true;
        }
        // Otherwise a file that is sent each week would store all its old rows each time.
        return equal.stream().noneMatch(merge.book::lasts);
    }

    private void addNight(
            List<SheetEntry> night,
            List<Report> told,
            Function<SheetEntry, Optional<Report>> onceUndated,
            MovedNights moved) {
        inOrderAdded.addAll(night);
        same.add(told);
        List<Report> news = new ArrayList<>();
        for (int i = 0; i < told.size(); i++) {
            Report report = told.get(i);
            if (same.savedWith(report).isEmpty()) {
                // A game whose date comes from a row above may have been stored without one.
                SheetEntry entry = night.get(i);
                onceUndated
                        .apply(entry)
                        .or(() -> entry.carried() ? undated.takeSingle(report.pins()) : Optional.empty())
                        .ifPresentOrElse(known -> same.replace(report, known), () -> news.add(report));
            }
        }
        List<Report> gone = news.isEmpty() ? List.of() : same.inEarlierFiles(told.get(0));
        if (gone.isEmpty() && news.size() == told.size() && told.get(0).bowled().day() != null) {
            gone = moved.take(news);
        }
        for (int i = 0; gone.size() <= news.size() && i < gone.size(); i++) {
            if (offerCorrection(news.get(i), gone.get(i))) {
                same.replace(news.get(i), gone.get(i));
            }
        }
    }

    private void addRows(List<List<SheetEntry>> rows) {
        List<List<SheetEntry>> unknown = new ArrayList<>();
        for (List<SheetEntry> row : rows) {
            Optional<List<Report>> known = undated.take(row);
            if (known.isPresent()) {
                inOrderAdded.addAll(row);
                same.addAs(told(row, ""), known.get());
            } else {
                unknown.add(row);
            }
        }
        List<List<Report>> gone = undated.left();
        for (int i = 0; i < unknown.size(); i++) {
            addUnknownRow(unknown.get(i), gone.size() <= unknown.size() && i < gone.size() ? gone.get(i) : List.of());
        }
    }

    /** It is the row that is gone if it has only grown, or if one changed score is accepted as a correction. */
    private void addUnknownRow(List<SheetEntry> row, List<Report> gone) {
        List<Report> told = told(row, undated.freeLabel(row.get(0).bowled().night()));
        List<Integer> changed = IntStream.range(0, Math.min(gone.size(), told.size()))
                .filter(i -> gone.get(i).pins() != told.get(i).pins())
                .boxed()
                .toList();
        boolean sameRow = !gone.isEmpty()
                && gone.size() <= told.size()
                && (changed.isEmpty()
                        || (changed.size() == 1
                                && gone.size() == told.size()
                                && offerCorrection(told.get(changed.get(0)), gone.get(changed.get(0)))));
        inOrderAdded.addAll(row);
        int known = sameRow ? gone.size() : 0;
        same.addAs(told.subList(0, known), gone);
        IntStream.range(known, told.size())
                .forEach(i -> same.addAlone(sameRow ? told.get(i).beside(gone.get(0), i) : told.get(i)));
    }

    /** Notes it, and tells whether it is to be made. */
    private boolean offerCorrection(Report report, Report stored) {
        merge.findings.add(new Findings.Correction(stored.bowled(), report.bowled()));
        if (merge.answers.correcting()) {
            corrections.add(stored.game());
        }
        return merge.answers.correcting();
    }

    private List<Report> told(List<SheetEntry> entries, String night) {

        return entries.stream()
                .map(entry -> merge.telling.of(
                        entry.bowled().by(player).on(entry.bowled().day(), night)))
                .toList();
    }
}
