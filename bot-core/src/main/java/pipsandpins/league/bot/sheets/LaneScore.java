package pipsandpins.league.bot.sheets;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import pipsandpins.bowling.bot.lane.LaneNight;
import pipsandpins.chat.Text;
import pipsandpins.league.Contest;
import pipsandpins.league.HalfPoints;
import pipsandpins.league.Match;
import pipsandpins.league.Results;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.store.Saved;

/** How a match stands after a game on one of its lanes, before anything is entered. */
public final class LaneScore {
    private LaneScore() {}

    /** Empty if the lane is for no match of this season. */
    public static Text of(OpenSeason league, Saved<LaneNight> lane) {
        return TeamSheetFromLane.bookedOn(league, lane)
                .filter(own -> league.results().match(own.team(), own.week()).isPresent())
                .map(LaneScore::of)
                .orElse(Text.EMPTY);
    }

    private static Text of(TeamSheetFromLane own) {
        OpenSeason league = own.league();
        int team = own.team();
        Optional<Integer> opponent =
                league.results().match(team, own.week()).orElseThrow().opponent(team);
        boolean sent = opponent.flatMap(other -> league.season().sheet(other, own.week()))
                .filter(sheet -> !sheet.inParts())
                .isPresent();
        Optional<TeamSheetFromLane> theirs = opponent.filter(other -> !sent)
                .flatMap(other -> league.call.read(LaneNight.FORM::in, lanes -> lanes.on(league.call.server())).stream()
                        .filter(saved -> !saved.game().closed() && !saved.game().idle(league.call.now()))
                        .map(saved -> new TeamSheetFromLane(league, other, own.week(), saved))
                        .filter(lane -> lane.booked() && lane.finishedGames() > 0)
                        .findFirst());
        Match match = new Results(league.season()
                        .withSheets(Stream.concat(Stream.of(own), theirs.stream())
                                .map(TeamSheetFromLane::sheet)
                                .toList()))
                .match(team, own.week())
                .orElseThrow();
        int theirGames = theirs.map(TeamSheetFromLane::finishedGames)
                .orElse(league.terms().games());
        return Text.lines(
                MatchView.totals(league, match.side(team).orElseThrow(), own.finishedGames()),
                opponent.flatMap(match::side)
                        .filter(side -> !side.sheet().inParts())
                        .map(side -> MatchView.totals(league, side, theirGames))
                        .orElse(Text.EMPTY),
                points(league, match, team, Math.min(own.finishedGames(), theirGames)));
    }

    private static Text points(OpenSeason league, Match match, int team, int games) {
        Optional<Integer> opponent = match.opponent(team);
        if (!match.counts()) {
            return opponent.map(other ->
                            league.words.text("match.waits", league.teams().shown(other)))
                    .orElse(Text.EMPTY);
        }
        IntFunction<String> won = side -> league.shown(match.contests(side).stream()
                .filter(contest -> contest.game() == Contest.SERIES
                        ? games == league.terms().games()
                        : contest.game() < games)
                .map(Contest::won)
                .reduce(HalfPoints.NONE, HalfPoints::plus));
        return opponent.map(other -> league.words.text(
                        "match.so-far",
                        league.teams().shown(team),
                        won.apply(team),
                        won.apply(other),
                        league.teams().shown(other),
                        games))
                .orElseGet(() -> league.words.text("match.bye", won.apply(team)));
    }
}
