package pipsandpins.league.bot;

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
        Match match = league.results().match(team, week);
        Side side = match.side(team).orElseThrow();
        boolean standIns = side.games().stream()
                .flatMap(game -> game.places().stream())
                .anyMatch(place -> place.kind() != Side.Kind.BOWLED);
        Reply reply = Reply.of(
                        Reply.Simply.PUBLIC,
                        List.of(
                                Block.heading(league.words.text(
                                        "match.heading", league.teams().shown(team), week)),
                                view.sheet(side),
                                Block.paragraph(
                                        Text.lines(match.teams().stream()
                                                .flatMap(each -> match.side(each).stream())
                                                .map(view::totals)
                                                .toList()),
                                        view.outcome(match, team),
                                        Text.lines(match.teams().stream()
                                                .map(each -> view.targets(match, each))
                                                .toList())),
                                Block.smallPrint(Text.lines(
                                        standIns ? league.words.text("match.legend") : Text.EMPTY,
                                        side.sheet().lines().stream()
                                                        .anyMatch(line -> !league.season()
                                                                .holders(side.sheet())
                                                                .contains(line.bowler()))
                                                ? league.words.text("match.legend-substitute")
                                                : Text.EMPTY,
                                        side.games().stream().allMatch(Side.Game::legal)
                                                ? Text.EMPTY
                                                : league.words.text("match.forfeited"),
                                        note))))
                .withButton(StandingsCommand.button(league));
        return league.people.withNamesakes(
                reply, league.season().teams().get(team).roster(week));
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
                        byGame.stream().map(each -> each.bowler().equals(bowler) ? score(each) : ""),
                        byGame.stream()
                                .filter(each -> each.bowler().equals(bowler))
                                .findFirst()
                                .orElseThrow()
                                .handicap()));
            }
        }
        table.row(row(words.plain("column.scratch"), side.games().stream().map(Side.Game::scratch), ""));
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

    private static String score(Side.Place place) {
        return (place.kind() == Side.Kind.BOWLED ? "" : "*") + place.score();
    }

    private List<Object> row(Object first, Stream<?> games, Object handicap) {
        return Stream.of(Stream.of(first), games, league.terms().scratch() ? Stream.empty() : Stream.of(handicap))
                .<Object>flatMap(cells -> cells)
                .toList();
    }

    private Text totals(Side side) {
        return words.text(
                league.terms().scratch() ? "match.totals-scratch" : "match.totals",
                league.teams().shown(side.sheet().team()),
                side.games().stream().map(game -> "" + game.withHandicap()).collect(joining(" ")),
                side.sum(Side.Game::withHandicap));
    }

    private Text outcome(Match match, int team) {
        Optional<Integer> opponent = match.opponent(team);
        if (opponent.isEmpty()) {
            return words.text("match.bye", league.shown(match.points(team)));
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
