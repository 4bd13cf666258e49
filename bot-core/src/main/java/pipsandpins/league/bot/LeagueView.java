package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.bowling.Handicap;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Averages;
import pipsandpins.league.Season;
import pipsandpins.league.Terms;
import pipsandpins.text.Labels;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** A league's terms and teams. */
final class LeagueView {
    private static final int ROSTER_COLUMNS = 60;

    private LeagueView() {}

    static List<Block> of(OpenSeason league, Text news) {
        Words words = league.words;
        Terms terms = league.terms();
        return List.of(
                Block.heading(words.text("league.heading", Names.quote(terms.name()))),
                Block.paragraph(
                        news,
                        words.text(
                                "league.format",
                                terms.weeks(),
                                terms.games(),
                                terms.points().game(),
                                terms.points().total()),
                        terms.start()
                                .map(day -> words.text("league.starts", words.date(day)))
                                .orElse(Text.EMPTY),
                        terms.skip().isEmpty()
                                ? Text.EMPTY
                                : words.text(
                                        "league.skips",
                                        terms.skip().stream()
                                                .map(LocalDate::toString)
                                                .collect(joining(", "))),
                        terms.lineup() == 0 ? Text.EMPTY : words.text("league.lineup", terms.lineup()),
                        terms.position() == 0 ? Text.EMPTY : words.text("league.position", terms.position())),
                Block.paragraph(Text.lines(IntStream.range(
                                0, league.season().teams().size())
                        .mapToObj(team -> words.text(
                                "league.team-line",
                                league.teams().shown(team),
                                league.season().teams().get(team).withdrawn()
                                        ? words.plain("team.is-withdrawn")
                                        : Names.shorten(
                                                league.season().teams().get(team).roster().stream()
                                                        .map(league.people::name)
                                                        .collect(joining(", ")),
                                                ROSTER_COLUMNS)))
                        .toList())),
                Block.paragraph(league.season().begun() ? Text.EMPTY : words.text("league.add-teams")),
                Block.smallPrint(Text.join(
                        " ",
                        List.of(
                                handicap(terms, words),
                                words.text("league.absent", terms.blind(), terms.vacancy(), terms.established())))));
    }

    static Text handicap(Terms terms, Words words) {
        Handicap handicap = terms.handicap();
        return words.text(
                terms.scratch() ? "league.scratch" : handicap.capped() ? "league.handicap-capped" : "league.handicap",
                handicap.percent(),
                handicap.basis(),
                handicap.cap());
    }

    static Reply team(OpenSeason league, int team, Text news) {
        Words words = league.words;
        Season season = league.season();
        Averages averages = league.results().averages();
        List<String> bowlers = season.teams().get(team).roster();
        Labels names = new Labels(bowlers.stream().map(league.people::fullName).toList());
        TextTable.Builder table = TextTable.aligned("<>>");
        int columns = season.terms().scratch() ? 2 : 3;
        table.head(List.of("", words.plain("column.average"), words.plain("column.handicap"))
                .subList(0, columns));
        for (int i = 0; i < bowlers.size(); i++) {
            Optional<Integer> average = averages.before(bowlers.get(i), season.nextWeek(team));
            table.row(List.of(
                            names.cell(i),
                            average.map(String::valueOf).orElse("–"),
                            average.map(season.terms().handicap()::forAverage)
                                    .map(String::valueOf)
                                    .orElse("–"))
                    .subList(0, columns));
        }
        int vacant = season.size() - bowlers.size();
        List<Block> blocks = List.of(
                Block.heading(
                        words.text("team.heading", team + 1, league.teams().shown(team))),
                table.build(),
                Block.smallPrint(Text.lines(
                        season.teams().get(team).withdrawn()
                                ? words.text("team.is-withdrawn")
                                : vacant == 0
                                        ? Text.EMPTY
                                        : words.text(
                                                vacant > 0 ? "team.vacant" : "team.reserves",
                                                Math.abs(vacant),
                                                season.size()),
                        news)));
        return league.people.withNamesakes(Reply.of(Reply.Simply.PUBLIC, blocks), bowlers);
    }
}
