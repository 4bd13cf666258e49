package pipsandpins.league.bot.sheets;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.bot.lane.LaneActions;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Refusal;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.bot.season.OpenSeason;

/** Opens a live lane for a team's match, and enters its games as the team's sheet. */
record MatchLanes(LaneActions actions) {
    /** Tonight's lane, or with none how to send scores. */
    Reply showOrEnter(OpenSeason league, int team, int week) {
        Optional<TeamSheetFromLane> lane = TeamSheetFromLane.tonight(league, team, week);
        if (lane.isPresent()) {
            return lane.get().complete()
                    ? enter(lane.get())
                    : actions.show(league.call, lane.get().saved())
                            .with(Block.smallPrint(league.words.text(
                                    "match.lane-unfinished", league.terms().games())));
        }
        String example = league.season().teams().get(team).roster(week).stream()
                .limit(2)
                .map(bowler ->
                        league.people.name(bowler) + " …".repeat(league.terms().games()))
                .collect(joining("; "));
        return Reply.privately(league.words.text("match.how", league.teams().shown(team), week, example))
                .withButton(ButtonData.button(
                                league.words.plain("button.open-lane"),
                                TeamSheetFromLane.button(league, team, week, MatchCommand.Action.OPEN_LANE))
                        .as(Button.Style.MAIN));
    }

    Reply open(OpenSeason league, int team, int week) {

        List<String> holders = league.season().holders(new TeamSheet(team, week, league.call.today(), List.of()));
        if (holders.isEmpty() || holders.size() > Lane.MAX_BOWLERS) {
            throw new Refusal("lane.size", Lane.MAX_BOWLERS, holders.size());
        }
        Lane lane = Lane.empty(Format.TRADITIONAL);
        for (String bowler : holders) {
            lane = lane.join(bowler, league.people.roster.name(bowler));
        }
        return actions.start(
                        league.call,
                        lane,
                        TeamSheetFromLane.button(league, team, week, MatchCommand.Action.ENTER),
                        league.terms().games())
                .with(Block.smallPrint(
                        league.words.text("match.lane-open", league.teams().shown(team), week)));
    }

    static Reply enter(TeamSheetFromLane lane) {
        new Sender(lane.league(), lane.team(), lane.week()).requireRight();

        if (!lane.complete()) {
            throw new Refusal("match.lane-unfinished", lane.league().terms().games());
        }
        TeamSheetFromLane.Entry entry = lane.entry();
        if (entry.lines().isEmpty()) {
            throw new Refusal("match.lane-entered");
        }

        return new SheetEdits(lane.league(), lane.team(), lane.week())
                .fromLane(entry.lines(), lane.day(), entry.lane())
                .with(Block.smallPrint(entry.note()));
    }
}
