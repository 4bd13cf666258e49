package pipsandpins.league.bot.views;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Match;
import pipsandpins.league.Side;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.picture.Printout;
import pipsandpins.text.Words;

/** The sheet for the club's notice board, after a week. */
record NoticeSheet(OpenSeason league, int week) {
    private static final int NAME_COLUMNS = 30;

    Attachment pdf() {
        Printout page = new Printout();
        Words words = league.words;
        List<String> names = IntStream.range(0, league.season().teams().size())
                .mapToObj(team -> page.legible(league.teams().full(team), words.plain("picture.team", team + 1)))
                .toList();
        StandingsView standings = new StandingsView(league, week);
        Panel table = standings.teams(names, true);
        page.heading(
                page.legible(league.terms().name(), words.plain("league.unnamed")),
                LeagueView.handicap(league.terms(), words).toString().replaceFirst("\\.$", "") + " · "
                        + words.date(league.call.today()));
        page.table(table.title(), table.table());
        standings.winners().toString().lines().forEach(page::line);
        Stream.of(
                        results(names),
                        standings.outstanding(names),
                        standings.next(next -> next.table(names, false)),
                        new Panel(
                                words.plain("standings.highs"),
                                PrizeView.after(league, week).highs(NAME_COLUMNS)),
                        new AveragesView(league, week)
                                .byTeam(names::get, bowler -> page.legible(league.people.fullName(bowler), "?")))
                .filter(Panel::filled)
                .forEach(panel -> page.table(panel.title(), panel.table()));
        byte[] bytes = page.finish();
        return new Attachment("standings.pdf", () -> bytes);
    }

    /** Each team's games with handicap, and its points. */
    private Panel results(List<String> names) {
        WeekView view = new WeekView(league, week);
        int games = new AveragesView(league, week).gamesPrinted();
        TextTable.Builder table = TextTable.aligned("<" + ">".repeat(games + 2));
        table.head(row(
                "",
                IntStream.rangeClosed(1, games).boxed(),
                league.words.plain(league.terms().scratch() ? "column.scratch" : "column.with-handicap"),
                league.words.plain("column.points")));
        for (Match match : view.matches().stream().filter(Match::counts).toList()) {
            table.caption("", "");
            for (int team : match.teams()) {
                Side side = match.side(team).orElseThrow();
                table.row(row(
                        names.get(team),
                        side.games().stream().limit(games).map(Side.Game::withHandicap),
                        side.sum(Side.Game::withHandicap),
                        league.shown(match.points(team))));
            }
        }
        return new Panel(view.title(), table.build());
    }

    private static List<Object> row(String name, Stream<Integer> games, Object total, String points) {
        return Stream.of(Stream.of(name), games, Stream.of(total, points))
                .<Object>flatMap(cells -> cells)
                .toList();
    }
}
