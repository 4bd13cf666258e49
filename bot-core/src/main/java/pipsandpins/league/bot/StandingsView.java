package pipsandpins.league.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.commands.Roster;
import pipsandpins.league.Averages;
import pipsandpins.league.Results;
import pipsandpins.league.Side;
import pipsandpins.league.Standing;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Terms;
import pipsandpins.picture.Painter;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** The standings after a week. The text keeps to a phone's width, and the picture has room for more. */
record StandingsView(OpenSeason league, Results results, int week) {
    private static final int AVERAGES_IN_TEXT = 5;
    private static final int AVERAGES_IN_PICTURE = 48;
    private static final int WIDE = 30;

    private record High(String name, int pins) {}

    List<Block> text() {
        List<Block> blocks = new ArrayList<>(List.of(Block.heading(
                league.words.text("league.heading", Names.quote(league.terms().name())))));
        for (Panel panel : panels(false, league.teams()::full)) {
            blocks.add(Block.paragraph(Text.of(Text.Style.BOLD, panel.title())));
            blocks.add(panel.table());
        }
        return blocks;
    }

    Optional<Attachment> picture(Painter painter) {
        Terms terms = league.terms();
        String subtitle = league.words.plain(
                "standings.subtitle",
                terms.handicap().percent(),
                terms.handicap().basis(),
                league.call.today());
        List<Panel> panels = panels(
                true, team -> painter.legible(league.teams().full(team), league.words.plain("picture.team", team + 1)));
        return painter.png(
                "standings.png", font -> PosterPicture.draw(font, Names.quote(terms.name()), subtitle, panels));
    }

    private List<Panel> panels(boolean wide, IntFunction<String> teamNames) {
        Words words = league.words;
        int columns = wide ? WIDE : ScheduleCommand.NAME_COLUMNS;
        WeekView last = new WeekView(league, results, week);
        WeekView next = new WeekView(league, results, week + 1);
        boolean over = league.season().finished() && week == league.terms().weeks();
        return Stream.of(
                        new Panel(
                                words.plain(
                                        week == 0 ? "standings.before" : over ? "standings.final" : "standings.after",
                                        week,
                                        league.terms().weeks()),
                                teams(wide, teamNames),
                                week > 0),
                        new Panel(last.title(), last.table(teamNames, columns, true), false),
                        new Panel(
                                words.plain("standings.next", next.title()),
                                next.table(teamNames, columns, false),
                                false),
                        new Panel(words.plain("standings.averages"), averages(wide), false),
                        new Panel(words.plain("standings.highs"), highs(teamNames, wide ? WIDE : 12), false))
                .filter(panel -> panel.table().rows().stream().anyMatch(row -> row.kind() == TextTable.Kind.BODY))
                .toList();
    }

    private TextTable teams(boolean wide, IntFunction<String> teamNames) {
        TextTable.Builder table = TextTable.aligned(wide ? "><>>>" : "><>>");
        table.head(
                wide
                        ? List.of("", "", column("points"), column("scratch"), column("with-handicap"))
                        : List.of("", "", column("points"), column("with-handicap")));
        for (Standing row : results.table(week)) {
            String name = Names.shorten(teamNames.apply(row.team()), wide ? WIDE : 13);
            table.row(
                    wide
                            ? List.of(row.place(), name, league.shown(row.points()), row.scratch(), row.withHandicap())
                            : List.of(row.place(), name, league.shown(row.points()), row.withHandicap()));
        }
        return table.build();
    }

    /** What has really been bowled, beside the handicap for the coming week. */
    private TextTable averages(boolean wide) {
        Averages averages = results.averages();
        ToIntFunction<String> bowled =
                bowler -> averages.upTo(bowler, week).average().orElse(0);
        TextTable.Builder table = TextTable.aligned("<>>>");
        table.head(List.of("", column("games"), column("average"), column("handicap")));
        averages.bowlers(week).stream()
                .filter(bowler ->
                        !Roster.forgotten(bowler) && averages.upTo(bowler, week).games() > 0)
                .sorted(Comparator.comparingInt(bowled).reversed())
                .limit(wide ? AVERAGES_IN_PICTURE : AVERAGES_IN_TEXT)
                .forEach(bowler -> table.row(List.of(
                        Names.shorten(league.people.fullName(bowler), wide ? WIDE : 14),
                        averages.upTo(bowler, week).games(),
                        bowled.applyAsInt(bowler),
                        league.terms()
                                .handicap()
                                .forAverage(averages.before(bowler, week + 1).orElseThrow()))));
        return table.build();
    }

    /** Scratch. Of equal scores, the first to be bowled stands. */
    private TextTable highs(IntFunction<String> teamNames, int columns) {
        List<Side> sides = results.sides(week);
        List<TeamSheet.Line> lines = sides.stream()
                .flatMap(side -> side.sheet().lines().stream())
                .filter(line -> !Roster.forgotten(line.bowler()))
                .toList();
        Map<String, Stream<High>> highs = new LinkedHashMap<>();
        highs.put(
                "game",
                lines.stream()
                        .map(line -> new High(league.people.fullName(line.bowler()), Collections.max(line.scores()))));
        highs.put("series", lines.stream().map(line -> new High(league.people.fullName(line.bowler()), line.pins())));
        highs.put(
                "team-game",
                sides.stream()
                        .flatMap(side -> side.games().stream()
                                .map(game ->
                                        new High(teamNames.apply(side.sheet().team()), game.scratch()))));
        highs.put(
                "team-series",
                sides.stream()
                        .map(side -> new High(teamNames.apply(side.sheet().team()), side.sum(Side.Game::scratch))));
        TextTable.Builder table = TextTable.aligned("<<>");
        highs.forEach((key, all) -> all.filter(high -> high.pins() > 0)
                .max(Comparator.comparingInt(High::pins))
                .ifPresent(high -> table.row(List.of(
                        league.words.plain("standings.high." + key),
                        Names.shorten(high.name(), columns),
                        high.pins()))));
        return table.build();
    }

    private String column(String key) {
        return league.words.plain("column." + key);
    }
}
