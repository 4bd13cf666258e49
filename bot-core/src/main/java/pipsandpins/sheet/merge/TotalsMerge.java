package pipsandpins.sheet.merge;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Nights;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.SeasonTotals;
import pipsandpins.sheet.Doubt;
import pipsandpins.sheet.SheetEntry;
import pipsandpins.sheet.Skip;

/** Compares one bowler's season totals with their single games, whichever of the two a file brings. */
record TotalsMerge(Merge merge, SeasonTotals stored) {
    /** Which of a bowler's totals. */
    private record Season(String label, Format format) {
        static Season of(Bowled totals) {
            return new Season(Nights.lasting(totals.night()), totals.format());
        }
    }

    /** By their games, the stored totals that include any of these new ones. */
    Map<Long, Report> including(List<Report> news) {
        Map<Long, Report> includedIn = new HashMap<>();
        Map<Long, Report> games = news.stream().collect(toMap(Report::game, report -> report, (first, later) -> later));
        for (Report totals : stored.all()) {
            Career.Sum rest = stored.rest(List.of(totals));
            if (rest.games() > 0) {
                included(
                                rest,
                                games.values().stream()
                                        .filter(game -> !includedIn.containsKey(game.game())
                                                && SeasonTotals.mayInclude(totals, game))
                                        .toList(),
                                game -> true)
                        .forEach(game -> includedIn.put(game.game(), totals));
            }
        }
        return includedIn;
    }

    /** Newer totals replace the same season's older ones. */
    void add(String player, List<SheetEntry> entries) {
        Map<Season, List<Report>> bySeason =
                stored.all().stream().collect(groupingBy(totals -> Season.of(totals.bowled())));
        entries.stream()
                .collect(groupingBy(entry -> Season.of(entry.bowled()), LinkedHashMap::new, toList()))
                .forEach((season, rows) ->
                        add(rows, merge.telling.of(sum(rows).by(player)), bySeason.getOrDefault(season, List.of())));
    }

    private void add(List<SheetEntry> rows, Report told, List<Report> older) {
        Career.Sum sum = SeasonTotals.sum(List.of(told));
        Career.Sum before = SeasonTotals.sum(older);
        if (sum.equals(before) && older.size() == 1 && !merge.book.lasts(older.get(0))) {
            merge.outcome.report(told.pointingTo(older.get(0).game(), ""), false);
        }
        // Our own export has what totals count for beside their games.
        boolean known = sum.equals(before) || sum.equals(stored.rest(older));
        if (known || sum.games() < before.games()) {
            rows.forEach(row ->
                    merge.outcome.skip(row.skipped(known ? Skip.Reason.ALREADY_RECORDED : Skip.Reason.OLDER_TOTALS)));
            return;
        }
        Report totals = older.isEmpty() ? told : told.pointingTo(older.get(0).game(), "");
        merge.outcome.report(totals, false);
        older.stream()
                .skip(1)
                .forEach(other -> merge.outcome.report(
                        merge.telling.of(other.bowled().counting(0, 0)).pointingTo(other.game(), ""), false));
        merge.findings.replacedTotals += older.size();
        Career.Sum rest = sum.minus(before).plus(stored.rest(older));
        // Whether the older totals included a game has been answered.
        List<Report> included = included(
                rest,
                stored.mayInclude(totals),
                game -> older.isEmpty()
                        || game.id() > older.get(0).id()
                        || older.get(0).origin().toldOn() == null);
        stored.include(included);
        included.forEach(game -> merge.outcome.report(
                merge.telling
                        .of(game.bowled())
                        .beside(game, 0)
                        .pointingTo(game.game(), "")
                        .includedIn(totals),
                false));
        Career.Sum gained = rest.minus(SeasonTotals.sum(included));
        if (gained.games() > 0 && gained.pins() > 0) {
            merge.outcome.gain(totals.bowled().counting(gained.games(), (int) gained.pins()));
        } else {
            rows.forEach(row -> merge.outcome.skip(row.skipped(Skip.Reason.ALREADY_RECORDED)));
        }
    }

    /** The games that make just this sum, or else by the admin's answer those that are open to doubt. */
    private List<Report> included(Career.Sum rest, List<Report> games, Predicate<Report> open) {
        List<Report> included = merge.ours ? List.of() : SeasonTotals.making(rest, games);
        if (included.isEmpty() && !merge.ours && !merge.answers.totalsApart()) {
            List<Report> doubted = games.stream().filter(open).toList();
            Career.Sum left = rest.minus(SeasonTotals.sum(doubted));
            boolean possible =
                    left.games() <= 0 || (left.pins() > 0 && left.pins() <= (long) Card.PERFECT * left.games());
            included = possible ? doubted : List.of();
            if (!included.isEmpty()) {
                merge.findings.doubts.put(Doubt.TOTALS_INCLUDE_GAMES, List.of());
            }
        }
        merge.findings.inTotals += included.size();
        return included;
    }

    /** A bowler may have a row for each team. */
    private static Bowled sum(List<SheetEntry> rows) {
        return rows.stream()
                .map(SheetEntry::bowled)
                .reduce((a, b) -> new Bowled(
                        a.player(),
                        a.day(),
                        a.night(),
                        a.format(),
                        true,
                        a.games() + b.games(),
                        a.pins() + b.pins(),
                        Math.max(a.high(), b.high()),
                        Math.max(a.series(), b.series()),
                        "",
                        a.league() && b.league()))
                .orElseThrow();
    }
}
