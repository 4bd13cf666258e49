package pipsandpins.league.bot;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Nights;
import pipsandpins.bowling.Origin;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.SameGames;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.Telling;
import pipsandpins.bowling.bot.records.Reporting;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.TeamWeek;
import pipsandpins.people.Roster;
import pipsandpins.store.Change;

/** Reports the games of a sheet that is stored, replaced or taken away. */
final class LeagueGames {
    private final OpenSeason league;
    private final Reporting reporting;

    /** The entry of the sheet that goes. It stays if the new one is the same. */
    private final Set<String> leaving;

    private final List<Report> replaced;

    LeagueGames(OpenSeason league, Edit.OfSheet edit, List<Report> fromLane) {
        this.league = league;
        Call call = league.call;
        reporting = new Reporting(call, league.request);
        boolean changed = !edit.next().equals(edit.expected());
        leaving = Stream.ofNullable(league.stored().sheets().get(new TeamWeek(edit.team(), edit.week())))
                .filter(entry -> changed)
                .collect(toSet());
        replaced = leaving.stream()
                .flatMap(entry -> call.read(Reports.PART, reports -> reports.inEntry(call.server(), entry)).stream())
                .toList();
        edit.next()
                .filter(sheet -> changed)
                .ifPresent(sheet -> report(sheet, fromLane.isEmpty() ? replaced : fromLane));
    }

    /** Each bowler's games on a sheet. Someone who has been erased has none. */
    static Map<String, List<Bowled>> of(TeamSheet sheet, int season) {
        String night = Nights.match(sheet.week(), season, sheet.team() + 1);
        return sheet.lines().stream()
                .filter(line -> !Roster.forgotten(line.bowler()))
                .flatMap(line -> line.bowled().stream()
                        .map(pins ->
                                Bowled.game(line.bowler(), sheet.day(), night, Format.TRADITIONAL, Score.of(pins))))
                .collect(groupingBy(Bowled::player, LinkedHashMap::new, toList()));
    }

    Set<String> leaving() {
        return leaving;
    }

    Change saving() {
        return reporting.saving(Change.to(
                Reports.PART, reports -> leaving.forEach(entry -> reports.remove(league.call.server(), entry))));
    }

    Reply toldIn(Reply reply) {
        return reporting.toldIn(reply, league.people::name);
    }

    private void report(TeamSheet sheet, List<Report> earlier) {
        Call call = league.call;
        Telling telling = new Telling(Reporting.origin(
                call, Origin.Source.SHEET, league.newEntry(sheet.teamWeek()), league.botDated(league.terms(), sheet)));
        Days days = sheet.day().isBefore(call.today())
                ? new Days(sheet.day(), call.today())
                : new Days(call.today(), sheet.day());
        of(sheet, league.number()).forEach((bowler, games) -> {
            SameGames same = SameGames.among(
                    reporting.near(bowler, days, Nights.weekIn(games.get(0).night())).stream()
                            .filter(report -> !leaving.contains(report.origin().entry()))
                            .toList());
            same.addLine(
                    telling.of(games),
                    earlier.stream()
                            .filter(report -> report.bowled().player().equals(bowler))
                            .toList());
            reporting.take(bowler, same);
        });
    }
}
