package pipsandpins.league.bot.views;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Averages;
import pipsandpins.league.Season;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.people.Roster;
import pipsandpins.text.Names;

/** What each bowler has really bowled up to a week, beside their handicap for the next. */
record AveragesView(OpenSeason league, int week) {
    /** A message has room for so many. The files and the printed sheet have everyone. */
    private static final int MOST_SHOWN = 60;

    private static final int NAME_COLUMNS = 14;

    /** More games than this are printed as their sum alone. */
    private static final int MOST_GAMES_PRINTED = 4;

    /** The best first, and the season's highs. */
    List<Block> text() {
        Averages averages = league.results().averages();
        TextTable.Builder table = TextTable.aligned("<" + ">".repeat(headings().size()));
        table.head(row("", headings(), List.of()));
        bowlers()
                .filter(bowler -> averages.upTo(bowler, week).games() > 0)
                .sorted(Comparator.comparingDouble(
                        bowler -> -averages.upTo(bowler, week).exactAverage()))
                .limit(MOST_SHOWN)
                .forEach(bowler -> table.row(
                        row(Names.shorten(league.people.fullName(bowler), NAME_COLUMNS), figures(bowler), List.of())));
        return Panel.asText(
                league.words.text("league.heading", Names.quote(league.terms().name())),
                Stream.of(
                        new Panel(league.words.plain("standings.averages"), table.build()),
                        new Panel(
                                league.words.plain("standings.highs"),
                                PrizeView.after(league, week).highs(12))));
    }

    /** Team by team and then the substitutes, with that week's scores. */
    Panel byTeam(IntFunction<String> teamName, UnaryOperator<String> bowlerName) {
        Season season = league.season();
        int games = gamesPrinted();
        Map<String, TeamSheet.Line> lines = new HashMap<>();
        season.sheets().stream().filter(sheet -> sheet.week() == week).forEach(sheet -> lines.putAll(sheet.byBowler()));
        TextTable.Builder table = TextTable.aligned("<" + ">".repeat(headings().size() + games + 1));
        table.head(row(
                "",
                headings(),
                Stream.concat(
                                IntStream.rangeClosed(1, games).mapToObj(String::valueOf),
                                Stream.of(league.words.plain("standings.week", week)))
                        .toList()));
        bowlers()
                .collect(groupingBy(bowler -> season.teamOf(bowler).orElse(Integer.MAX_VALUE), TreeMap::new, toList()))
                .forEach((team, bowlers) -> {
                    table.caption(
                            team == Integer.MAX_VALUE ? league.words.plain("print.others") : teamName.apply(team), "");
                    bowlers.forEach(bowler -> table.row(row(
                            bowlerName.apply(bowler),
                            figures(bowler),
                            Optional.ofNullable(lines.get(bowler))
                                    .map(line -> Stream.concat(
                                                    line.scores().stream().limit(games), Stream.of(line.pins()))
                                            .map(pins -> pins == 0 ? "–" : "" + pins)
                                            .toList())
                                    .orElse(Collections.nCopies(games + 1, "")))));
                });
        return new Panel(league.words.plain("print.averages", week), table.build());
    }

    int gamesPrinted() {
        return league.terms().games() <= MOST_GAMES_PRINTED ? league.terms().games() : 0;
    }

    private Stream<String> bowlers() {
        return league.results().averages().bowlers(week).stream().filter(bowler -> !Roster.forgotten(bowler));
    }

    private List<String> headings() {
        return Stream.of("games", "average", "handicap")
                .limit(league.terms().scratch() ? 2 : 3)
                .map(key -> league.words.plain("column." + key))
                .toList();
    }

    private List<String> figures(String bowler) {
        Averages averages = league.results().averages();
        Averages.Sum sum = averages.upTo(bowler, week);
        return Stream.of(
                        Optional.of(sum.games()),
                        sum.average(),
                        averages.before(bowler, week + 1).map(league.terms().handicap()::forAverage))
                .limit(headings().size())
                .map(figure -> figure.map(String::valueOf).orElse("–"))
                .toList();
    }

    private static List<String> row(String name, List<String> figures, List<String> more) {
        return Stream.of(List.of(name), figures, more).flatMap(List::stream).toList();
    }
}
