package pipsandpins.league.bot.sheets;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.bot.lane.ChannelLanes;
import pipsandpins.bowling.bot.lane.LaneActions;
import pipsandpins.bowling.bot.lane.LaneNight;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.bot.season.Lineup;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;

/** A team's sheet as its live lane has it. */
record TeamSheetFromLane(OpenSeason league, int team, int week, Saved<LaneNight> saved) {
    /** The data of the button that enters it. The lane adds its own id. */
    static String button(OpenSeason league, int team, int week, MatchCommand.Action action) {
        return ButtonData.button("", "match", action, league.number(), team, week)
                .data();
    }

    /** Tonight's lane for this match, or else an ordinary one with most of the team on it. */
    static Optional<TeamSheetFromLane> tonight(OpenSeason league, int team, int week) {
        return new ChannelLanes(league.call)
                .tonight().stream()
                        .map(saved -> new TeamSheetFromLane(league, team, week, saved))
                        .filter(sheet -> sheet.lane().format() == Format.TRADITIONAL)
                        .filter(sheet -> sheet.booked()
                                || (!sheet.saved.game().booking().forMatch() && sheet.hasMostOfTheTeam()))
                        .max(Comparator.comparing(TeamSheetFromLane::booked));
    }

    /** Of the match that a lane was opened for, if that is in this season. */
    static Optional<TeamSheetFromLane> bookedOn(OpenSeason league, Saved<LaneNight> lane) {
        return IntStream.range(0, league.season().teams().size())
                .boxed()
                .flatMap(team -> IntStream.rangeClosed(1, league.terms().lastWeek())
                        .mapToObj(week -> new TeamSheetFromLane(league, team, week, lane)))
                .filter(TeamSheetFromLane::booked)
                .findFirst();
    }

    /** As far as it has been bowled. */
    TeamSheet sheet() {
        return league.lineup(league.season(), team, week).sheet(lines(scores()), Optional.of(day()));
    }

    boolean complete() {
        return finishedGames() == league.terms().games();
    }

    int finishedGames() {
        return Math.min(league.terms().games(), lane().game() - (lane().finished() ? 0 : 1));
    }

    LocalDate day() {
        return saved.game().day();
    }

    /**
     * What the lane gives the team.
     *
     * @param note names those on a match's own lane for whom the sheet had no place
     *
     */
    record Entry(List<Lineup.Entry> lines, Text note, FromLane lane) {}

    Entry entry() {
        Map<String, List<Integer>> scores = scores();
        List<Lineup.Entry> lines = lines(scores);
        List<String> leftOff = scores.keySet().stream()
                .filter(bowler -> booked()
                        && lines.stream().noneMatch(line -> line.bowler().equals(bowler)))
                .map(league.people::name)
                .toList();
        return new Entry(
                lines,
                leftOff.isEmpty() ? Text.EMPTY : league.words.text("match.left-off", String.join(", ", leftOff)),
                new FromLane(
                        IntStream.rangeClosed(1, league.terms().games())
                                .boxed()
                                .flatMap(game -> reports(game).stream())
                                .toList(),
                        booked() || lines.size() == scores.size() ? LaneActions.closing(saved) : Change.NONE));
    }

    /** On a lane opened for this match, those off the roster are substitutes. On any other they are not the team's. */
    private List<Lineup.Entry> lines(Map<String, List<Integer>> scores) {
        List<String> roster = league.season().teams().get(team).roster(week);
        Map<String, List<Integer>> own = new LinkedHashMap<>(scores);
        own.keySet().removeIf(bowler -> !booked() && !roster.contains(bowler));
        return league.lineup(league.season(), team, week)
                .placing(
                        own,
                        bowler -> saved.game()
                                .seatOf(bowler)
                                .filter(seat -> seat < roster.size())
                                .map(roster::get));
    }

    private Map<String, List<Integer>> scores() {
        int games = league.terms().games();
        Map<String, List<Integer>> scores = new LinkedHashMap<>();
        for (int game = 0; game < games; game++) {
            for (Report row : reports(game + 1)) {
                scores.computeIfAbsent(row.bowled().player(), bowler -> new ArrayList<>(Collections.nCopies(games, 0)))
                        .set(game, row.bowled().pins());
            }
        }
        return scores;
    }

    private boolean hasMostOfTheTeam() {
        List<String> holders = league.season().teams().get(team).roster(week);
        return 2
                        * lane().bowlers().stream()
                                .filter(bowler -> holders.contains(bowler.id()))
                                .count()
                > Math.min(holders.size(), league.season().size());
    }

    /** Those that no sheet has yet, so that an old button never overwrites a corrected sheet. */
    private List<Report> reports(int game) {
        Server server = league.call.server();
        return league.call.read(
                Reports.PART,
                reports -> reports.inEntry(server, saved.game().entry(game)).stream()
                        .filter(report -> !reports.onASheet(server, report))
                        .toList());
    }

    boolean booked() {
        return saved.game().booking().match().equals(button(league, team, week, MatchCommand.Action.ENTER));
    }

    private Lane lane() {
        return saved.game().lane();
    }
}
