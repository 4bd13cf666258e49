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
import pipsandpins.league.Results;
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
        Match match = new Results(league.season()).match(team, week);
        Side side = match.side(team).orElseThrow();
        boolean standIns = side.games().stream()
                .flatMap(game -> game.places().stream())
                .anyMatch(place -> place.kind() != Side.Kind.BOWLED);
        return Reply.of(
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
                                        view.outcome(match, team)),
                                Block.smallPrint(Text.lines(
                                        standIns ? league.words.text("match.legend") : Text.EMPTY,
                                        side.sheet().lines().stream()
                                                        .anyMatch(line -> !league.season()
                                                                .teams()
                                                                .get(team)
                                                                .roster(week)
                                                                .contains(line.bowler()))
                                                ? league.words.text("match.legend-substitute")
                                                : Text.EMPTY,
                                        league.people.namesakeNote(league.season()
                                                .teams()
                                                .get(team)
                                                .roster(week)),
                                        side.games().stream().allMatch(Side.Game::legal)
                                                ? Text.EMPTY
                                                : league.words.text("match.forfeited"),
                                        note))))
                .withButton(StandingsCommand.button(league));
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
        boolean holder =
                league.season().teams().get(sheet.team()).roster(sheet.week()).contains(bowler);
        return holder
                ? Names.shorten(league.people.fullName(bowler), NAME_COLUMNS)
                : "› " + Names.shorten(league.people.fullName(bowler), NAME_COLUMNS - 2);
    }

    private static String score(Side.Place place) {
        return (place.kind() == Side.Kind.BOWLED ? "" : "*") + place.score();
    }

    private static List<Object> row(Object first, Stream<?> games, Object last) {
        return Stream.of(Stream.of(first), games, Stream.of(last))
                .<Object>flatMap(cells -> cells)
                .toList();
    }

    private Text totals(Side side) {
        return words.text(
                "match.totals",
                league.teams().shown(side.sheet().team()),
                side.games().stream().map(game -> "" + game.withHandicap()).collect(joining(" ")),
                side.sum(Side.Game::withHandicap));
    }

    private Text outcome(Match match, int team) {
        Optional<Integer> opponent = match.opponent(team);
        if (opponent.isEmpty()) {
            return words.text(
                    "match.bye",
                    league.shown(match.points(team)),
                    match.side(team).orElseThrow().games().stream()
                            .map(game -> "" + game.target())
                            .collect(joining(" ")));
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
}
