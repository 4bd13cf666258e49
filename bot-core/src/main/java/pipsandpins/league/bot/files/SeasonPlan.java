package pipsandpins.league.bot.files;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Origin;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.league.Season;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.season.SeasonWriter;
import pipsandpins.league.bot.sheets.LeagueGames;
import pipsandpins.people.Roster;
import pipsandpins.sheet.bot.KeepsTeams;
import pipsandpins.sheet.merge.SheetLine;
import pipsandpins.store.Change;

/** The rows that put an imported season in the place of the stored one: new entries for its setup and for each sheet that differs. */
record SeasonPlan(OpenSeason league, Season season, List<TeamSheet> changed, ImportPreview view)
        implements KeepsTeams.Plan {
    private static final int SHEETS_A_WRITE = 100;

    @Override
    public List<Block> preview() {
        return view.before();
    }

    @Override
    public List<String> arriving() {
        return Stream.concat(
                        Stream.of(league.request), changed.stream().map(sheet -> league.newEntry(sheet.teamWeek())))
                .toList();
    }

    @Override
    public List<String> leaving() {
        return Stream.concat(
                        Stream.of(league.stored().entry()), changed.stream().map(this::replaced))
                .filter(entry -> !entry.isEmpty())
                .toList();
    }

    @Override
    public Set<String> formerBowlers() {
        return changed.stream()
                .flatMap(sheet -> league.season().sheet(sheet.team(), sheet.week()).stream())
                .flatMap(sheet -> sheet.lines().stream())
                .map(TeamSheet.Line::bowler)
                .filter(bowler -> !Roster.forgotten(bowler))
                .collect(toSet());
    }

    @Override
    public List<SheetLine> lines() {
        Call call = league.call;
        return changed.stream()
                .flatMap(sheet -> {
                    Origin origin = new Origin(
                            Origin.Source.SHEET,
                            league.newEntry(sheet.teamWeek()),
                            "",
                            call.now().toEpochMilli(),
                            call.today(),
                            false,
                            null);

                    return LeagueGames.of(sheet, league.number()).values().stream()
                            .map(games -> new SheetLine(origin, games, replaced(sheet)));
                })
                .toList();
    }

    @Override
    public Collection<User> bowlers() {
        return league.people.met();
    }

    @Override
    public Map<String, String> aliases() {
        return league.people.aliases();
    }

    @Override
    public List<Change> pieces() {
        Server server = league.call.server();
        return Stream.concat(
                        Stream.of(Change.to(
                                SeasonWriter.PART,
                                writer -> writer.writeSetup(server, league.request, league.number(), season))),
                        IntStream.iterate(0, first -> first < changed.size(), first -> first + SHEETS_A_WRITE)
                                .mapToObj(first ->
                                        changed.subList(first, Math.min(changed.size(), first + SHEETS_A_WRITE)))
                                .map(sheets -> Change.to(
                                        SeasonWriter.PART,
                                        writer -> writer.addSheets(server, league.number(), sheets, league::newEntry))))
                .toList();
    }

    @Override
    public KeepsTeams.Stamps stamps() {
        return new KeepsTeams.Stamps(league.stored().stamp(), league.request);
    }

    @Override
    public Reply entered() {
        return view.entered();
    }

    private String replaced(TeamSheet sheet) {
        return league.stored().sheets().getOrDefault(sheet.teamWeek(), "");
    }
}
