package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Lane;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.commands.bowling.LaneForm;
import pipsandpins.commands.bowling.Scorer;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.league.Team;
import pipsandpins.league.TeamSheet;
import pipsandpins.store.Change;
import pipsandpins.text.Names;

/** Stores a team's sheet for a week, from typed scores or from its lane, and shows the match. */
record MatchCommand(Scorer scorer) implements Command {
    enum Action {
        OPEN_LANE,
        ENTER
    }

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "match", Declaration.Access.ANYONE, Option.text("team"), Club.WEEK, Option.text("scores"));
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("team", Club.suggestingTeams());
    }

    @Override
    public Reply run(Call call) {
        Club club = Club.current(call);
        Optional<String> named = call.arguments().text("team");
        Optional<String> scores = call.arguments().text("scores");
        Optional<Integer> known = named.flatMap(club::findTeam);
        // Typed with no option names and no week, the scores arrive as part of the team's name.
        if (known.isEmpty() && named.isPresent() && scores.isEmpty()) {
            known = club.teamStarting(named.get());
            scores = known.map(team -> club.textAfterTeamName(team, named.get()));
            if (known.isEmpty()) {
                known = ownTeam(club).filter(team -> startsWithItsBowler(club, team, named.get()));
                scores = named;
            }
        }
        int team = known.or(() -> named.isEmpty() ? ownTeam(club) : Optional.empty())
                .orElseThrow(() -> named.isPresent() || club.season().teams().isEmpty()
                        ? club.noTeam(named.orElse(""))
                        : new Refusal("match.which-team"));
        boolean removing = scores.filter(text -> Club.says(text, "none")).isPresent();
        int week = club.week(call.arguments()
                .number("week")
                .orElseGet(() -> removing ? latestWeek(club, team) : openWeek(club, team)));
        if (scores.isEmpty()) {
            return withoutScores(club, team, week);
        }
        requireRight(club, team, week);
        if (removing) {
            club.save(club.season().withoutSheet(team, week), new LeagueGames(club, team, week).removing());
            return Reply.publicly(call.words().text("match.removed", club.teamName(team), week));
        }
        LocalDate day = club.terms()
                .day(week)
                .filter(call.today()::isAfter)
                .or(() -> club.season().sheet(team, week).map(TeamSheet::day))
                .orElseGet(call::today);
        return store(
                club, new TeamSheet(team, week, day, SheetReader.read(club, team, week, scores.get())), Change.NONE);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Club club = Club.current(call);
        if (data.number(1) != club.number()) {
            throw new Refusal("league.old-season");
        }
        int team = data.number(2, 0, club.season().teams().size() - 1);
        int week = data.number(3, 1, club.terms().weeks());
        return switch (data.choice(0, Action.class)) {
            case OPEN_LANE -> openLane(club, team, week);
            case ENTER -> {
                String lane = data.text(4);
                yield enter(new LaneSheet(
                        club,
                        team,
                        week,
                        call.read(LaneForm.LANES::in, lanes -> lanes.withId(call.server(), lane))
                                .orElseThrow(() -> new Refusal("lane.old"))));
            }
        };
    }

    private Reply withoutScores(Club club, int team, int week) {
        if (club.season().sheet(team, week).isPresent()) {
            return MatchView.of(club, team, week, Text.EMPTY);
        }
        Optional<LaneSheet> lane = LaneSheet.tonight(club, team, week);
        if (lane.isPresent()) {
            return lane.get().complete()
                    ? enter(lane.get())
                    : scorer.show(club.call, lane.get().saved())
                            .with(Block.smallPrint(club.words.text(
                                    "match.lane-unfinished", club.terms().games())));
        }
        String example = club.season().teams().get(team).roster(week).stream()
                .limit(2)
                .map(bowler ->
                        club.people.name(bowler) + " …".repeat(club.terms().games()))
                .collect(joining("; "));
        return Reply.privately(club.words.text("match.how", club.teamName(team), week, example))
                .withButton(ButtonData.button(
                                club.words.plain("button.open-lane"),
                                LaneSheet.button(club, team, week, Action.OPEN_LANE))
                        .as(Button.Style.MAIN));
    }

    private Reply openLane(Club club, int team, int week) {
        requireRight(club, team, week);
        List<String> holders = club.season().teams().get(team).roster(week);
        if (holders.isEmpty() || holders.size() > Lane.MAX_BOWLERS) {
            throw new Refusal("lane.size", Lane.MAX_BOWLERS, holders.size());
        }
        Lane lane = Lane.empty(Format.TRADITIONAL);
        for (String bowler : holders) {
            lane = lane.join(bowler, club.people.roster.name(bowler));
        }
        return scorer.start(
                        club.call,
                        lane,
                        LaneSheet.button(club, team, week, Action.ENTER),
                        club.terms().games())
                .with(Block.smallPrint(club.words.text("match.lane-open", club.teamName(team), week)));
    }

    private static Reply enter(LaneSheet lane) {
        requireRight(lane.club(), lane.team(), lane.week());

        if (!lane.complete()) {
            throw new Refusal("match.lane-unfinished", lane.club().terms().games());
        }
        LaneSheet.Entry entry = lane.entry();
        if (entry.lines().isEmpty()) {
            throw new Refusal("match.lane-entered");
        }
        return store(lane.club(), new TeamSheet(lane.team(), lane.week(), lane.day(), entry.lines()), entry.closing())
                .with(Block.smallPrint(entry.note()));
    }

    private static Reply store(Club club, TeamSheet sheet, Change more) {
        if (club.season().teams().size() < 2) {
            throw new Refusal("match.one-team");
        }
        boolean replaces = club.season().sheet(sheet.team(), sheet.week()).isPresent();
        Club saved = club.save(
                club.season().with(sheet), more, new LeagueGames(club, sheet.team(), sheet.week()).recording(sheet));
        String by = club.call
                .caller()
                .map(user -> Names.quote(user.name()))
                .orElseGet(() -> club.words.plain("bowl.anonymous"));
        return MatchView.of(
                saved, sheet.team(), sheet.week(), club.words.text(replaces ? "match.replaced" : "match.entered", by));
    }

    private static void requireRight(Club club, int team, int week) {
        Team own = club.season().teams().get(team);
        if (Stream.concat(own.roster(week).stream(), own.roster().stream()).noneMatch(club.people::isCaller)
                && !club.call.admin()) {
            throw new Refusal("match.not-yours", club.teamName(team));
        }
    }

    private static Optional<Integer> ownTeam(Club club) {
        return IntStream.range(0, club.season().teams().size())
                .boxed()
                .filter(team ->
                        club.season().teams().get(team).roster().stream().anyMatch(club.people::isCaller))
                .findFirst();
    }

    private static boolean startsWithItsBowler(Club club, int team, String text) {
        return club.season().teams().get(team).roster().stream()
                .anyMatch(bowler -> Names.key(text).startsWith(Names.key(club.people.fullName(bowler)) + " "));
    }

    private static int latestWeek(Club club, int team) {
        return IntStream.rangeClosed(1, club.terms().weeks())
                .filter(week -> club.season().sheet(team, week).isPresent())
                .max()
                .orElseThrow(() -> new Refusal("match.nothing-stored", club.teamName(team)));
    }

    private static int openWeek(Club club, int team) {
        return IntStream.rangeClosed(1, club.terms().weeks())
                .filter(week -> club.season().sheet(team, week).isEmpty())
                .findFirst()
                .orElseThrow(() -> new Refusal("match.which-week", club.teamName(team)));
    }
}
