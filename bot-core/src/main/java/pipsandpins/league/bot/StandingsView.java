package pipsandpins.league.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Averages;
import pipsandpins.league.Standing;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** The standings after a week. The text keeps to a phone's width, and the picture has room for more. */
final class StandingsView {
    private static final int AVERAGES_IN_TEXT = 5;
    private static final int AVERAGES_IN_PICTURE = 48;
    private static final int OUTSTANDING_SHOWN = 8;
    private static final int WIDE = 30;

    private final OpenSeason league;
    private final Words words;
    private final int week;
    private final List<Standing> table;
    private final PrizeView prizes;

    StandingsView(OpenSeason league, int week, List<Standing> table, PrizeView prizes) {
        this.league = league;
        this.week = week;
        this.table = table;
        this.prizes = prizes;
        words = league.words;
    }

    List<Block> text() {
        return Panel.asText(
                words.text("league.heading", Names.quote(league.terms().name())),
                panels(false, TeamNames.shortened(league.teams().all(), ScheduleCommand.NAME_COLUMNS)));
    }

    Optional<Attachment> picture(Painter painter) {
        String subtitle = LeagueView.handicap(league.terms(), words).toString().replaceFirst("\\.$", "") + " · "
                + league.call.today();
        List<String> names = IntStream.range(0, league.season().teams().size())
                .mapToObj(team -> painter.legible(league.teams().full(team), words.plain("picture.team", team + 1)))
                .toList();
        List<Panel> panels = panels(true, TeamNames.shortened(names, WIDE));
        return painter.png(
                "standings.png",
                font -> PosterPicture.draw(font, Names.quote(league.terms().name()), subtitle, panels));
    }

    private List<Panel> panels(boolean wide, List<String> names) {
        WeekView last = new WeekView(league, week);
        WeekView next = new WeekView(league, week + 1);
        TextTable outstanding = outstanding(names);
        boolean over = league.season().finished() && week == league.terms().weeks() && outstanding.empty();
        return Stream.of(
                        new Panel(
                                words.plain(
                                        week == 0 ? "standings.before" : over ? "standings.final" : "standings.after",
                                        week,
                                        league.terms().weeks()),
                                teams(wide, names),
                                week > 0),
                        new Panel(words.plain("standings.outstanding"), outstanding, false),
                        new Panel(last.title(), last.table(names, true), false),
                        new Panel(words.plain("standings.next", next.title()), next.table(names, false), false),
                        new Panel(words.plain("standings.averages"), averages(wide), false),
                        new Panel(words.plain("standings.highs"), prizes.highs(wide ? WIDE : 12), false))
                .filter(panel -> panel.table().rows().stream().anyMatch(row -> row.kind() == TextTable.Kind.BODY))
                .toList();
    }

    private TextTable teams(boolean wide, List<String> names) {
        int columns = !wide ? 5 : league.terms().scratch() ? 6 : 7;
        TextTable.Builder teams = TextTable.aligned("><>>>>>".substring(0, columns));
        teams.head(List.of(
                        "",
                        "",
                        column("won"),
                        column("lost"),
                        column("played"),
                        column("scratch"),
                        column("with-handicap"))
                .subList(0, columns));
        for (Standing row : table) {
            teams.row(List.of(
                            row.place(),
                            names.get(row.team()),
                            league.shown(row.points()),
                            league.shown(row.lost()),
                            row.played(),
                            row.scratch(),
                            row.withHandicap())
                    .subList(0, columns));
        }
        return teams.build();
    }

    private TextTable outstanding(List<String> names) {
        List<List<String>> rows = IntStream.rangeClosed(1, week)
                .mapToObj(each -> new WeekView(league, each))
                .flatMap(view -> view.outstanding().stream()
                        .map(match -> List.of(
                                words.plain("standings.week", view.week()),
                                names.get(match.teams().get(0)),
                                view.away(match, names))))
                .toList();
        TextTable.Builder matches = TextTable.aligned("<<<");
        rows.stream().limit(OUTSTANDING_SHOWN).forEach(matches::row);
        if (rows.size() > OUTSTANDING_SHOWN) {
            matches.row(List.of("", "+" + (rows.size() - OUTSTANDING_SHOWN), ""));
        }
        return matches.build();
    }

    /** What has really been bowled, beside the handicap for the coming week. */
    private TextTable averages(boolean wide) {
        Averages averages = league.results().averages();
        int columns = league.terms().scratch() ? 3 : 4;
        TextTable.Builder bowlers = TextTable.aligned("<>>>".substring(0, columns));
        bowlers.head(List.of("", column("games"), column("average"), column("handicap"))
                .subList(0, columns));
        averages.bowlers(week).stream()
                .filter(bowler ->
                        !Roster.forgotten(bowler) && averages.upTo(bowler, week).games() > 0)
                .sorted(Comparator.comparingDouble(
                        bowler -> -averages.upTo(bowler, week).exactAverage()))
                .limit(wide ? AVERAGES_IN_PICTURE : AVERAGES_IN_TEXT)
                .forEach(bowler -> bowlers.row(List.of(
                                Names.shorten(league.people.fullName(bowler), wide ? WIDE : 14),
                                averages.upTo(bowler, week).games(),
                                averages.upTo(bowler, week).average().orElseThrow(),
                                league.terms()
                                        .handicap()
                                        .forAverage(averages.before(bowler, week + 1)
                                                .orElseThrow()))
                        .subList(0, columns)));
        return bowlers.build();
    }

    private String column(String key) {
        return words.plain("column." + key);
    }
}
