package pipsandpins.league.bot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.bowling.Card;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.league.Averages;
import pipsandpins.league.Results;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.Terms;
import pipsandpins.league.bot.season.LeagueButtons;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.views.LeagueView;
import pipsandpins.people.Roster;
import pipsandpins.text.Names;

/** Shows the league, or for an admin creates it, changes its terms or begins its next season. */
record LeagueCommand() implements Command {

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "league",
                Declaration.Access.ANYONE,
                Option.text("name"),
                Option.number("weeks", 1, OpenSeason.MOST_WEEKS),
                Option.number("games", 1, OpenSeason.MOST_GAMES),
                Option.text("points"),
                Option.number("basis", 0, Card.PERFECT),
                Option.number("percent", 0, 100),
                Option.number("blind", 0, Card.PERFECT),
                Option.number("vacancy", 0, Card.PERFECT),
                Option.number("established", 0, 200),
                Option.number("position", 0, OpenSeason.MOST_WEEKS),
                Option.text("start"),
                Option.number("lineup", 0, OpenSeason.MOST_PLACES),
                Option.number("cap", 0, Card.PERFECT),
                Option.text("skip"),
                Option.number("lanes", 0, OpenSeason.MOST_LANES),
                Option.number("half", 0, OpenSeason.MOST_WEEKS));
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public boolean forAdmins() {
        return true;
    }

    @Override
    public Reply run(Call call) {
        if (call.arguments().values().isEmpty()) {
            return call.admin() && OpenSeason.latestNumber(call) == 0
                    ? new SetupQuestions(call).kind()
                    : LeagueView.of(OpenSeason.current(call), Text.EMPTY);
        }
        OpenSeason.requireAdmin(call);
        Optional<OpenSeason> latest = OpenSeason.latest(call);
        if (latest.isEmpty()) {
            return begin(
                    call, 1, TermsReader.amended(call, Terms.usual(call.words().plain("league.unnamed"))));
        }
        OpenSeason league = latest.get();
        Season season = league.season();
        boolean renamed = call.arguments()
                .text("name")
                .filter(name -> !Names.key(name).equals(Names.key(season.terms().name())))
                .isPresent();
        if (renamed && (league.results().finished() || startsAfter(season, call))) {
            refuseWhileAMatchWaits(league);
            return begin(
                    call,
                    league.number() + 1,
                    TermsReader.amended(call, season.terms().forNextSeason("")));
        }
        Terms terms = TermsReader.amended(call, season.terms());
        TermsReader.refuseWhatIsFixed(season, terms);
        return new Edits(league)
                .amendOrAsk(terms)
                .with(Block.smallPrint(
                        renamed && season.begun()
                                ? call.words()
                                        .text(
                                                "league.only-renamed",
                                                Names.quote(season.terms().name()))
                                : Text.EMPTY));
    }

    /** Whether the given start is later than all that has been bowled, and so must be another season's. */
    private static boolean startsAfter(Season season, Call call) {
        return season.begun()
                && TermsReader.start(call, Optional.empty())
                        .filter(start -> season.sheets().stream()
                                .allMatch(sheet ->
                                        sheet.day().filter(start::isAfter).isPresent()))
                        .isPresent();
    }

    /** An earlier season's scores cannot be changed, so a waiting match could never be entered. An earlier bye may stay open. */
    private static void refuseWhileAMatchWaits(OpenSeason league) {
        int last = league.terms().weeks();
        for (int week = 1; week <= league.terms().lastWeek(); week++) {
            boolean byesToo = week == last;
            if (league.results().matches(week).stream().anyMatch(match -> match.waits() && (byesToo || !match.bye()))) {
                throw new Refusal("league.match-waits", week)
                        .leadingTo(LeagueButtons.nextSeason(league.call, league.number()));
            }
        }
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        OpenSeason.requireAdmin(call);
        int number = data.number(1, 0, OpenSeason.SEASON.max());
        if (number != OpenSeason.latestNumber(call)) {
            throw new Refusal("league.old-season");
        }
        return switch (data.choice(0, LeagueButtons.Action.class)) {
            case ASK_NEXT ->
                Cancel.orConfirm(
                        call,
                        Reply.privately(call.words()
                                .text(
                                        "league.next-sure",
                                        Names.quote(latestTerms(call, number).name()))),
                        "league",
                        LeagueButtons.Action.NEXT,
                        number);
            case NEXT ->
                begin(
                        call,
                        number + 1,
                        latestTerms(call, number).forNextSeason(call.words().plain("league.numbered", number + 1)));
            case KEEP_TEAMS -> keepTeams(OpenSeason.current(call));
            case SET_UP ->
                new SetupQuestions(call)
                        .after(data, terms -> begin(call, number + 1, terms))
                        .movedTo(Reply.Simply.REPLACING);
            case TEMPLATE -> new SetupQuestions(call).spreadsheet();
        };
    }

    /** The usual ones if the season cannot be read, so that it does not keep the league from going on. */
    private static Terms latestTerms(Call call, int number) {
        try {
            return OpenSeason.current(call).terms();
        } catch (Refusal unreadable) {
            return Terms.usual(call.words().plain("league.numbered", number));
        }
    }

    private static Reply begin(Call call, int number, Terms terms) {
        if (number > OpenSeason.SEASON.max()) {
            throw new Refusal("league.too-many-seasons", OpenSeason.SEASON.max());
        }
        return LeagueView.of(
                OpenSeason.blank(call, number).save(Season.of(terms)),
                number == 1 ? Text.EMPTY : call.words().text("league.begun", number - 1));
    }

    /** Last season's final averages become entering ones. */
    private static Reply keepTeams(OpenSeason league) {
        if (!league.season().teams().isEmpty()) {
            throw new Refusal("league.has-teams");
        }
        Season last =
                OpenSeason.of(league.call, Optional.of(league.number() - 1)).season();
        Averages averages = new Results(last).averages();
        Season next = league.season();
        // Reserves who were added during the season must not become extra places.
        if (next.terms().lineup() == 0
                && last.teams().stream().anyMatch(team -> team.roster().size() > last.size())) {
            next = next.with(next.terms().withLineup(last.size()));
        }
        for (Team team : last.teams().stream().filter(team -> !team.withdrawn()).toList()) {
            List<String> bowlers = team.roster().stream()
                    .filter(bowler -> !Roster.forgotten(bowler))
                    .toList();
            Map<String, Integer> entering = new HashMap<>();
            bowlers.forEach(bowler ->
                    averages.before(bowler, last.latestWeek() + 1).ifPresent(average -> entering.put(bowler, average)));
            next = next.withTeam(next.teams().size(), team.name(), bowlers, entering);
        }
        return LeagueView.of(league.save(next), Text.EMPTY);
    }
}
