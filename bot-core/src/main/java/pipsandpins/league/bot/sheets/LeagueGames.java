package pipsandpins.league.bot.sheets;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.time.LocalDate;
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
import pipsandpins.league.bot.season.Edit;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.people.Roster;
import pipsandpins.store.Change;

/** Reports the games of a sheet that is stored, replaced or taken away. */
public final class LeagueGames {
    private final OpenSeason league;
    private final Reporting reporting;

    /** The entry of the sheet that goes. It stays if the new one has the same games. */
    private final Set<String> leaving;

    private final List<Report> replaced;

    LeagueGames(OpenSeason league, Edit.OfSheet edit, List<Report> fromLane) {
        this.league = league;
        Call call = league.call;
        reporting = new Reporting(call, league.request);
        boolean changed = edit.next().filter(league::hasGamesOf).isEmpty();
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
    public static Map<String, List<Bowled>> of(TeamSheet sheet, int season) {
        String night = Nights.match(sheet.week(), season, sheet.team() + 1);
        return sheet.byBowler().values().stream()
                .filter(line -> !Roster.forgotten(line.bowler()))
                .flatMap(line -> line.bowled().stream()
                        .map(pins -> Bowled.game(
                                        line.bowler(),
                                        sheet.day().orElse(null),
                                        night,
                                        Format.TRADITIONAL,
                                        Score.of(pins))
                                .inLeague(true)))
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
        LocalDate day = sheet.day().orElseGet(call::today);
        Days days = day.isBefore(call.today()) ? new Days(day, call.today()) : new Days(call.today(), day);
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
