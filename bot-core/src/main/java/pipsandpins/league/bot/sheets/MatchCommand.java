package pipsandpins.league.bot.sheets;

import java.util.Map;
import java.util.Optional;
import pipsandpins.bowling.bot.lane.LaneActions;
import pipsandpins.bowling.bot.lane.LaneNight;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.league.bot.season.Lineup;
import pipsandpins.league.bot.season.OpenSeason;

/** Stores a team's sheet for a week, from typed scores or from its lane, and shows the match. */
public record MatchCommand(LaneActions actions) implements Command {
    enum Action {
        OPEN_LANE,
        ENTER,
        REST_ABSENT
    }

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "match", Declaration.Access.ANYONE, Option.text("team"), OpenSeason.WEEK, Option.text("scores"));
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("team", OpenSeason.suggestingTeams());
    }

    @Override
    public Reply run(Call call) {
        OpenSeason recent = OpenSeason.recent(call);
        MatchOptions options = MatchOptions.read(recent);
        if (options.week().isPresent()) {
            int week = recent.week(options.week().get());
            return run(recent.from(week), options, new WeekChoice.Chosen(week, false));
        }
        OpenSeason league = recent.from(1);
        return run(league, options, choose(league, options));
    }

    private static WeekChoice.Chosen choose(OpenSeason league, MatchOptions options) {
        WeekChoice weeks = new WeekChoice(league, options.team());
        if (options.scores().isEmpty() || options.says("none")) {
            return new WeekChoice.Chosen(options.says("none") ? weeks.latestStored() : weeks.tonight(), false);
        }
        String scores = options.scores().get();
        Sender sender = new Sender(league, options.team(), weeks.tonight());
        if (sender.unprovenGuest().isEmpty()) {
            sender.requireRight();
        }
        return options.says("forfeit")
                ? new WeekChoice.Chosen(weeks.ifOpen(sender.week(), scores), false)
                : weeks.forLines(
                        TeamSheetReader.read(league, options.team(), sender.week(), scores)
                                .entries(),
                        scores);
    }

    private Reply run(OpenSeason league, MatchOptions options, WeekChoice.Chosen chosen) {
        int team = options.team();
        int week = chosen.week();
        Sender sender = new Sender(league, team, week);
        sender.requireMatch();
        if (options.scores().isEmpty()) {
            return league.season().sheet(team, week).isPresent()
                    ? MatchView.of(league, team, week, Text.EMPTY)
                    : new MatchLanes(actions).showOrEnter(league, team, week);
        }
        if (options.says("none")) {
            sender.requireRight();
            return new SheetEdits(league, team, week).remove();
        }
        if (options.says("forfeit")) {
            sender.requireRight();
            return new SheetEdits(league, team, week).forfeit();
        }
        Optional<String> unproven = sender.unprovenGuest();
        if (unproven.isEmpty()) {
            sender.requireRight();
        }
        Lineup.Typed typed =
                TeamSheetReader.read(league, team, week, options.scores().get());
        // An entering average holds for the whole season.
        SheetEdits edits = new SheetEdits(typed.entering().isEmpty() ? league : league.from(1), team, week);
        return unproven.map(guest -> edits.hold(guest, typed)).orElseGet(() -> edits.sent(typed, chosen.correcting()));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        OpenSeason league = OpenSeason.current(call);
        if (data.number(1) != league.number()) {
            throw new Refusal("league.old-season");
        }
        int team = data.number(2, 0, league.season().teams().size() - 1);
        int week = data.number(3, 1, league.terms().lastWeek());
        Sender sender = new Sender(league, team, week);
        sender.requireRight();
        sender.requireMatch();
        return switch (data.choice(0, Action.class)) {
            case OPEN_LANE -> new MatchLanes(actions).open(league, team, week);
            case REST_ABSENT ->
                new SheetEdits(league, team, week).markTheRestAbsent().movedTo(Reply.Simply.REPLACING);
            case ENTER -> {
                String lane = data.text(4);
                yield MatchLanes.enter(new TeamSheetFromLane(
                        league,
                        team,
                        week,
                        call.read(LaneNight.FORM::in, lanes -> lanes.withId(call.server(), lane))
                                .orElseThrow(() -> new Refusal("lane.old"))));
            }
        };
    }
}
