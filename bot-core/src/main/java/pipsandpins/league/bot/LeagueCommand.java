package pipsandpins.league.bot;

import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Handicap;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.commands.DayOption;
import pipsandpins.commands.Roster;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Averages;
import pipsandpins.league.Results;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.Terms;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Shows the league, or for an admin creates it, changes its terms or begins its next season. */
record LeagueCommand() implements Command {
    private static final Pattern POINTS = Pattern.compile("(\\d{1,2}) *\\+ *(\\d{1,2})\\.?");

    private enum Action {
        ASK_NEXT,
        NEXT,
        KEEP_TEAMS
    }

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
                Option.text("skip"));
    }

    @Override
    public boolean forAdmins() {
        return true;
    }

    @Override
    public Reply run(Call call) {
        if (call.arguments().values().isEmpty()) {
            return show(OpenSeason.current(call), Text.EMPTY);
        }
        OpenSeason.requireAdmin(call);
        Optional<Saved<StoredSeason>> latest = OpenSeason.latest(call);
        if (latest.isEmpty()) {
            return begin(call, latest, amended(call, Terms.usual(call.words().plain("league.unnamed"))));
        }
        Season season = latest.get().game().season();
        boolean renamed = call.arguments()
                .text("name")
                .filter(name -> !Names.key(name).equals(Names.key(season.terms().name())))
                .isPresent();
        if (season.finished() && renamed) {
            refuseWhileAMatchWaits(new OpenSeason(call, latest.get()));
            return begin(call, latest, amended(call, season.terms().forNextSeason("")));
        }
        Terms terms = amended(call, season.terms());
        refuseWhatIsFixed(season, terms);
        return new Edits(new OpenSeason(call, latest.get())).amendOrAsk(terms);
    }

    /** An earlier season's scores cannot be changed, so a postponed match could never be entered. */
    private static void refuseWhileAMatchWaits(OpenSeason league) {
        for (int week = 1; week <= league.terms().weeks(); week++) {
            if (league.results().matches(week).stream()
                    .anyMatch(match -> match.teams().size() == 2 && !match.counts())) {
                throw new Refusal("league.match-waits", week).leadingTo(nextSeason(league));
            }
        }
    }

    private static Button nextSeason(OpenSeason league) {
        return league.call.button("button.next-season", "league", Action.ASK_NEXT, league.number());
    }

    static void refuseWhatIsFixed(Season season, Terms terms) {
        if (!season.begun() && terms.lineup() == 0 && season.with(terms).size() > OpenSeason.MOST_PLACES) {
            throw new Refusal("league.lineup-needed", OpenSeason.MOST_PLACES);
        }
        if (season.begun() && terms.lineup() != season.terms().lineup() && terms.lineup() != season.size()) {
            throw new Refusal("league.lineup-fixed", season.size());
        }
        if (season.begun() && terms.games() != season.terms().games()) {
            throw new Refusal("league.games-fixed", season.terms().games());
        }
        int position = season.terms().position();
        if (terms.position() != position
                && IntStream.of(position, terms.position())
                        .anyMatch(week -> week >= 1 && week <= season.latestWeek())) {
            throw new Refusal("league.position-fixed", season.latestWeek());
        }
        if (terms.weeks() < season.latestWeek()) {
            throw new Refusal("league.weeks-bowled", season.latestWeek());
        }
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        OpenSeason.requireAdmin(call);
        int number = data.number(1, 1, OpenSeason.SEASON.max());
        Saved<StoredSeason> latest = OpenSeason.latest(call)
                .filter(saved -> saved.game().number() == number)
                .orElseThrow(() -> new Refusal("league.old-season"));
        Terms terms = latest.game().season().terms();
        return switch (data.choice(0, Action.class)) {
            case ASK_NEXT ->
                Cancel.orConfirm(
                        call,
                        Reply.privately(call.words().text("league.next-sure", Names.quote(terms.name()))),
                        "league",
                        Action.NEXT,
                        number);
            case NEXT ->
                begin(
                        call,
                        Optional.of(latest),
                        terms.forNextSeason(call.words().plain("league.numbered", number + 1)));
            case KEEP_TEAMS -> keepTeams(new OpenSeason(call, latest));
        };
    }

    private static Reply begin(Call call, Optional<Saved<StoredSeason>> last, Terms terms) {
        int number = 1 + last.map(saved -> saved.game().number()).orElse(0);
        if (number > OpenSeason.SEASON.max()) {
            throw new Refusal("league.too-many-seasons", OpenSeason.SEASON.max());
        }
        Saved<StoredSeason> next =
                new Saved<>(StoredSeason.channel(call.server()), 1, new StoredSeason(number, true, Season.of(terms)));
        OpenSeason league = new OpenSeason(call, next);
        call.save(
                Change.to(Store::servers, servers -> servers.register(call.server())),
                last.map(saved -> SeasonForm.saving(saved.next(
                                new StoredSeason(number - 1, false, saved.game().season()))))
                        .orElse(Change.NONE),
                SeasonForm.saving(next));
        return show(league, last.isEmpty() ? Text.EMPTY : call.words().text("league.begun", number - 1));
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
        return show(league.save(next), Text.EMPTY);
    }

    private static Terms amended(Call call, Terms old) {
        Arguments given = call.arguments();
        Optional<LocalDate> start = given.text("start")
                        .filter(text -> Words.lists("league.typed.none", text))
                        .isPresent()
                ? Optional.empty()
                : DayOption.any(call, "start").or(old::start);
        Terms terms = new Terms(
                given.text("name")
                        .map(Names::clean)
                        .filter(name -> !name.isEmpty())
                        .orElse(old.name()),
                given.number("weeks").orElse(old.weeks()),
                given.number("games").orElse(old.games()),
                given.text("points").map(LeagueCommand::points).orElse(old.points()),
                new Handicap(
                        given.number("percent").orElse(old.handicap().percent()),
                        given.number("basis").orElse(old.handicap().basis()),
                        given.number("cap").orElse(old.handicap().cap())),
                given.number("blind").orElse(old.blind()),
                given.number("vacancy").orElse(old.vacancy()),
                given.number("established").orElse(old.established()),
                given.number("position").orElse(old.position()),
                start,
                given.number("lineup").orElse(old.lineup()),
                given.text("skip").map(text -> skipped(call, text, start)).orElse(old.skip()));
        if (given.text("skip").or(() -> given.text("start")).isPresent()) {
            requireLeagueNights(terms);
        }
        if (terms.position() > terms.weeks()) {
            throw new Refusal("league.position-outside", terms.position(), terms.weeks());
        }
        return terms;
    }

    private static List<LocalDate> skipped(Call call, String text, Optional<LocalDate> start) {
        List<String> days = Words.lists("league.typed.none", text)
                ? List.of()
                : Stream.of(text.split("[,;]"))
                        .map(String::strip)
                        .filter(day -> !day.isEmpty())
                        .toList();
        if (days.size() > OpenSeason.MOST_WEEKS) {
            throw new Refusal("league.too-many-skips", OpenSeason.MOST_WEEKS);
        }
        // A date without a year is in the twelve months from the start.
        return DayOption.all(
                call,
                "skip",
                days,
                start.map(first -> first.plusMonths(6).minusDays(2)).orElse(call.today()));
    }

    /** Refuses a skipped date that is no league night, since it would silently skip nothing. */
    private static void requireLeagueNights(Terms terms) {
        for (LocalDate day : terms.skip()) {
            LocalDate start = terms.start().orElseThrow(() -> new Refusal("league.skip-needs-start"));
            if (day.isBefore(start) || day.getDayOfWeek() != start.getDayOfWeek()) {
                throw new Refusal(
                        "league.skip-no-night",
                        day,
                        start,
                        day.isBefore(start) ? start : day.with(TemporalAdjusters.previous(start.getDayOfWeek())));
            }
        }
    }

    private static Terms.Points points(String text) {
        Matcher points = POINTS.matcher(text);
        if (!points.matches()) {
            throw new Refusal("league.points", Names.quote(text));
        }
        return new Terms.Points(Integer.parseInt(points.group(1)), Integer.parseInt(points.group(2)));
    }

    static Reply show(OpenSeason league, Text news) {
        Call call = league.call;
        Reply reply = Reply.of(Reply.Simply.PUBLIC, LeagueView.of(league, news));
        if (league.season().teams().isEmpty()) {
            return league.number() == 1
                    ? reply
                    : reply.withButton(call.button("button.keep-teams", "league", Action.KEEP_TEAMS, league.number())
                            .as(Button.Style.MAIN));
        }
        reply = reply.withRow(List.of(StandingsCommand.button(league), ScheduleCommand.button(league)));
        return league.season().begun() ? reply.withButton(nextSeason(league)) : reply;
    }
}
