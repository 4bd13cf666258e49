package pipsandpins.league.bot;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import pipsandpins.league.Team;
import pipsandpins.people.ThatsMe;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Stores a team's sheet for a week, from typed scores or from its lane, and shows the match. */
record MatchCommand(LaneActions actions) implements Command {
    enum Action {
        OPEN_LANE,
        ENTER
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
        OpenSeason league = OpenSeason.recent(call);
        Optional<String> named = call.arguments().text("team");
        Optional<String> scores = call.arguments().text("scores");
        Optional<Integer> known = named.flatMap(league.teams()::find);
        // Typed with no option names and no week, the scores arrive as part of the team's name.
        if (known.isEmpty() && named.isPresent() && scores.isEmpty()) {
            known = league.teams().starting(named.get());
            scores = known.map(team -> league.teams().textAfter(team, named.get()));
            if (known.isEmpty()) {
                known = ownTeam(league).filter(team -> startsWithItsBowler(league, team, named.get()));
                scores = named;
            }
        }
        int team = known.or(() -> named.isEmpty() ? ownTeam(league) : Optional.empty())
                .orElseThrow(() -> named.isPresent() || league.season().teams().isEmpty()
                        ? league.teams().unknown(named.orElse(""))
                        : new Refusal("match.which-team"));
        boolean removing =
                scores.filter(text -> Words.lists("league.typed.none", text)).isPresent();
        int week = league.week(call.arguments()
                .number("week")
                .orElseGet(() -> removing ? latestWeek(league, team) : openWeek(league, team)));
        if (!league.season().tenure(team).plays(week)) {
            throw new Refusal("match.not-playing", league.teams().shown(team), week);
        }
        return run(league.from(week), team, week, scores, removing);
    }

    private Reply run(OpenSeason league, int team, int week, Optional<String> scores, boolean removing) {
        if (scores.isEmpty()) {
            return league.season().sheet(team, week).isPresent()
                    ? MatchView.of(league, team, week, Text.EMPTY)
                    : new MatchLanes(actions).showOrEnter(league, team, week);
        }
        Optional<String> unproven = removing
                ? Optional.empty()
                : namesakeOn(league, team, week).filter(guest -> !maySend(league, team, week));
        if (unproven.isEmpty()) {
            requireRight(league, team, week);
        }
        if (removing) {
            if (league.season().sheet(team, week).isEmpty()) {
                throw new Refusal("match.nothing-that-week", league.teams().shown(team), week);
            }
            return new Edits(league).make(Edit.OfSheet.removing(league.season(), team, week));
        }
        LocalDate day = league.dayOfSheet(league.terms(), team, week);
        requireTwoTeams(league);
        boolean forfeit = Words.lists("league.typed.forfeit", scores.get());
        TeamSheetReader.Typed typed = forfeit
                ? new TeamSheetReader.Typed(List.of(), Map.of())
                : TeamSheetReader.read(league, team, week, scores.get());
        if (unproven.isPresent()) {
            return new Edits(league).hold(unproven.get(), team, week, day, typed);
        }
        // An entering average holds for the whole season.
        Edits edits = new Edits(typed.entering().isEmpty() ? league : league.from(1));
        return forfeit
                ? edits.make(Edit.OfSheet.storing(
                        league.season(),
                        new Lineup(league, league.season(), team, week).sheet(List.of(), day),
                        Map.of()))
                : edits.storeOrAsk(team, week, day, typed, FromLane.NONE);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        OpenSeason league = OpenSeason.current(call);
        if (data.number(1) != league.number()) {
            throw new Refusal("league.old-season");
        }
        int team = data.number(2, 0, league.season().teams().size() - 1);
        int week = data.number(3, 1, league.terms().weeks());
        return switch (data.choice(0, Action.class)) {
            case OPEN_LANE -> new MatchLanes(actions).open(league, team, week);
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

    static void requireTwoTeams(OpenSeason league) {
        if (league.season().teams().size() < 2) {
            throw new Refusal("match.one-team");
        }
    }

    static void requireRight(OpenSeason league, int team, int week) {
        if (team >= league.season().teams().size()) {
            throw new Refusal("league.edit-gone");
        }
        if (!maySend(league, team, week)) {
            Refusal refusal = new Refusal("match.not-yours", league.teams().shown(team));
            throw namesakeOn(league, team, week).isPresent() ? refusal.leadingTo(ThatsMe.toLink(league.call)) : refusal;
        }
    }

    private static boolean maySend(OpenSeason league, int team, int week) {
        return members(league, team, week).contains(league.call.callerId()) || league.call.admin();
    }

    /** The guest on that team who has the caller's name, which proves nothing. */
    private static Optional<String> namesakeOn(OpenSeason league, int team, int week) {
        return ThatsMe.namesake(league.call).filter(members(league, team, week)::contains);
    }

    private static List<String> members(OpenSeason league, int team, int week) {
        Team own = league.season().teams().get(team);
        return Stream.concat(own.roster(week).stream(), own.roster().stream()).toList();
    }

    /** Which team the caller means. It gives no right to send for it. */
    private static Optional<Integer> ownTeam(OpenSeason league) {
        return league.season()
                .teamOf(league.call.callerId())
                .or(() -> ThatsMe.namesake(league.call).flatMap(league.season()::teamOf));
    }

    private static boolean startsWithItsBowler(OpenSeason league, int team, String text) {
        return league.season().teams().get(team).roster().stream()
                .anyMatch(bowler -> Names.key(text)
                        .startsWith(Names.key(league.people.fullName(bowler)).split(" ", 2)[0] + " "));
    }

    private static int latestWeek(OpenSeason league, int team) {
        return IntStream.rangeClosed(1, league.terms().weeks())
                .filter(week -> league.season().sheet(team, week).isPresent())
                .max()
                .orElseThrow(
                        () -> new Refusal("match.nothing-stored", league.teams().shown(team)));
    }

    private static int openWeek(OpenSeason league, int team) {
        return IntStream.rangeClosed(1, league.terms().weeks())
                .filter(week -> league.season().tenure(team).plays(week)
                        && league.season().sheet(team, week).isEmpty())
                .findFirst()
                .orElseThrow(
                        () -> new Refusal("match.which-week", league.teams().shown(team)));
    }
}
