package pipsandpins.league.bot.sheets;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Match;
import pipsandpins.league.Side;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.bot.season.LeagueButtons;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.views.ScheduleView;
import pipsandpins.league.bot.views.StandingsView;
import pipsandpins.league.bot.views.WeekView;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** A team's sheet as it was read, and how the match stands. */
final class MatchView {
    private static final int NAME_COLUMNS = 10;

    private final OpenSeason league;
    private final Words words;

    private MatchView(OpenSeason league) {
        this.league = league;
        words = league.words;
    }

    static Reply of(OpenSeason league, int team, int week, Text note) {
        MatchView view = new MatchView(league);
        Match match = league.results().match(team, week).orElseThrow();
        Side side = match.side(team).orElseThrow();
        Words words = league.words;
        Reply reply = Reply.of(
                Reply.Simply.PUBLIC,
                List.of(
                        Block.heading(words.text(
                                league.terms().rollOff(week) ? "match.heading-roll-off" : "match.heading",
                                league.teams().shown(team),
                                week)),
                        Block.paragraph(
                                match.lane() == 0 ? Text.EMPTY : words.text("match.lanes", WeekView.lanes(match))),
                        view.sheet(side),
                        Block.paragraph(
                                Text.lines(match.teams().stream()
                                        .flatMap(each -> match.side(each).stream())
                                        .filter(each -> !each.sheet().inParts())
                                        .map(each -> totals(
                                                league, each, each.games().size()))
                                        .toList()),
                                view.outcome(match, side),
                                Text.lines(match.teams().stream()
                                        .map(each -> view.targets(match, each))
                                        .toList())),
                        DuelsView.of(league, match, team),
                        Block.paragraph(week >= league.terms().weeks() ? StandingsView.title(league) : Text.EMPTY),
                        Block.smallPrint(Text.lines(view.legend(match, side), note))));
        Reply withButton = reply.withButton(
                side.sheet().inParts()
                        ? league.call.button(
                                "button.rest-absent",
                                "match",
                                MatchCommand.Action.REST_ABSENT,
                                league.number(),
                                team,
                                week)
                        : LeagueButtons.standings(league.call, league.number()));
        return league.people.withNamesakes(
                match.paired() ? withButton : ScheduleView.askingForPairs(withButton, league, week),
                league.season().teams().get(team).roster(week));
    }

    private Text legend(Match match, Side side) {
        TeamSheet sheet = side.sheet();
        boolean standIns = side.games().stream()
                .flatMap(game -> game.places().stream())
                .anyMatch(place -> score(sheet, place).startsWith("*"));
        return Text.lines(
                standIns ? words.text("match.legend") : Text.EMPTY,
                league.season().holders(sheet).containsAll(sheet.byBowler().keySet())
                        ? Text.EMPTY
                        : words.text("match.legend-substitute"),
                sheet.inParts() || side.games().stream().allMatch(Side.Game::legal)
                        ? Text.EMPTY
                        : words.text("match.forfeited"),
                side.duels() > 0 && match.counts()
                        ? words.text("duels.legend", league.teams().shown(sheet.team()))
                        : Text.EMPTY);
    }

    private Block sheet(Side side) {
        int games = side.games().size();
        TextTable.Builder table = TextTable.aligned("<" + ">".repeat(games + 1));
        table.head(row("", IntStream.rangeClosed(1, games).boxed(), words.plain("column.handicap")));
        for (int place = 0; place < league.season().size(); place++) {
            int at = place;
            List<Side.Place> byGame =
                    side.games().stream().map(game -> game.places().get(at)).toList();
            for (String bowler :
                    byGame.stream().map(Side.Place::bowler).distinct().toList()) {
                table.row(row(
                        name(side.sheet(), bowler),
                        byGame.stream().map(each -> each.bowler().equals(bowler) ? score(side.sheet(), each) : ""),
                        byGame.stream()
                                .filter(each -> each.bowler().equals(bowler))
                                .findFirst()
                                .filter(each -> !side.sheet().awaited().contains(bowler))
                                .map(each -> "" + each.handicap())
                                .orElse("")));
            }
        }
        if (!side.sheet().inParts()) {
            table.row(row(words.plain("column.scratch"), side.games().stream().map(Side.Game::scratch), ""));
        }
        return table.build();
    }

    private String name(TeamSheet sheet, String bowler) {
        if (bowler.isEmpty()) {
            return words.plain("match.vacant");
        }
        boolean holder = league.season().holders(sheet).contains(bowler);
        return holder
                ? Names.shorten(league.people.fullName(bowler), NAME_COLUMNS)
                : "› " + Names.shorten(league.people.fullName(bowler), NAME_COLUMNS - 2);
    }

    private static String score(TeamSheet sheet, Side.Place place) {
        if (sheet.awaited().contains(place.bowler())) {
            return WeekView.OUTSTANDING;
        }
        return place.kind() == Side.Kind.MISSED ? "–" : (place.kind() == Side.Kind.BOWLED ? "" : "*") + place.score();
    }

    private List<Object> row(Object first, Stream<?> games, Object handicap) {
        return Stream.of(Stream.of(first), games, league.terms().scratch() ? Stream.empty() : Stream.of(handicap))
                .<Object>flatMap(cells -> cells)
                .toList();
    }

    /** Of a team's first so many games. */
    static Text totals(OpenSeason league, Side side, int games) {
        List<Integer> totals =
                side.games().stream().limit(games).map(Side.Game::withHandicap).toList();
        return league.words.text(
                league.terms().scratch() ? "match.totals-scratch" : "match.totals",
                league.teams().shown(side.sheet().team()),
                totals.stream().map(String::valueOf).collect(joining(" ")),
                totals.stream().mapToInt(total -> total).sum());
    }

    private Text outcome(Match match, Side side) {
        int team = side.sheet().team();
        Optional<Integer> opponent = match.opponent(team);
        if (side.sheet().inParts()) {
            return Text.lines(
                    words.text(
                            "match.in-parts", league.people.names(side.sheet().awaited())),
                    opponent.map(other ->
                                    words.text("match.against", league.teams().shown(other)))
                            .orElse(Text.EMPTY));
        }
        if (opponent.isEmpty()) {
            return !match.paired()
                    ? Text.EMPTY
                    : words.text(match.counts() ? "match.bye" : "match.no-match", league.shown(match.points(team)));
        }
        return match.counts()
                ? words.text(
                        "match.result",
                        league.teams().shown(team),
                        league.shown(match.points(team)),
                        league.shown(match.points(opponent.get())),
                        league.teams().shown(opponent.get()))
                : words.text("match.waits", league.teams().shown(opponent.get()));
    }

    /** What a team had to reach in the games where it had nobody to beat. */
    private Text targets(Match match, int team) {
        List<Side.Game> games = match.side(team).map(Side::games).orElse(List.of());
        List<Integer> alone = IntStream.range(0, games.size())
                .filter(game ->
                        match.againstTarget(team, game) && games.get(game).legal())
                .boxed()
                .toList();
        if (alone.isEmpty()) {
            return Text.EMPTY;
        }
        String targets = IntStream.range(0, games.size())
                .mapToObj(game -> alone.contains(game) ? "" + games.get(game).target() : "–")
                .collect(joining(" "));
        boolean whole = IntStream.range(0, games.size()).allMatch(game -> match.againstTarget(team, game));
        return words.text(
                "match.targets",
                league.teams().shown(team),
                targets
                        + (whole
                                ? " = "
                                        + games.stream()
                                                .mapToInt(Side.Game::target)
                                                .sum()
                                : ""));
    }
}
