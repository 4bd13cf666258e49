package pipsandpins.league.bot.views;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.bowling.Handicap;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.engine.Call;
import pipsandpins.league.Averages;
import pipsandpins.league.Points;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.Terms;
import pipsandpins.league.bot.season.LeagueButtons;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.text.Labels;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** A league's terms and teams. */
public final class LeagueView {
    private static final int ROSTER_COLUMNS = 60;

    private LeagueView() {}

    public static Reply of(OpenSeason league, Text news) {
        Call call = league.call;
        Words words = league.words;
        Terms terms = league.terms();
        Reply reply = Reply.of(
                Reply.Simply.PUBLIC,
                List.of(
                        Block.heading(words.text("league.heading", Names.quote(terms.name()))),
                        Block.paragraph(news, format(terms, words)),
                        Block.paragraph(Text.lines(
                                IntStream.range(0, league.season().teams().size())
                                        .mapToObj(team -> teamLine(league, team))
                                        .toList())),
                        Block.paragraph(nextStep(league)),
                        Block.smallPrint(Text.join(
                                " ",
                                List.of(
                                        handicap(terms, words),
                                        terms.points().swedish()
                                                ? Text.EMPTY
                                                : words.text(
                                                        "league.absent",
                                                        terms.blind(),
                                                        terms.vacancy(),
                                                        terms.established()))))));
        if (league.season().teams().isEmpty()) {
            return reply.withButton(
                    league.number() == 1
                            ? call.button("button.from-spreadsheet", "league", LeagueButtons.Action.TEMPLATE, 1)
                            : call.button(
                                            "button.keep-teams",
                                            "league",
                                            LeagueButtons.Action.KEEP_TEAMS,
                                            league.number())
                                    .as(Button.Style.MAIN));
        }
        return ScheduleView.askingForPairsIfDue(reply, league)
                .withRow(List.of(
                        LeagueButtons.standings(call, league.number()), LeagueButtons.schedule(call, league.number())))
                .withRow(
                        league.season().begun() ? List.of(LeagueButtons.nextSeason(call, league.number())) : List.of());
    }

    /** What there is to do before the first match. */
    public static Text nextStep(OpenSeason league) {
        Season season = league.season();
        if (season.begun()) {
            return Text.EMPTY;
        }
        if (season.teams().size() < 2) {
            return Text.lines(
                    league.words.text("league.add-teams"),
                    season.teams().isEmpty() && season.terms().start().isEmpty()
                            ? league.words.text("league.add-dates")
                            : Text.EMPTY);
        }
        return league.words.text(season.schedule().own() ? "league.next-match" : "league.next-pairs");
    }

    private static Text format(Terms terms, Words words) {
        Points points = terms.points();
        return Text.lines(
                words.text(
                        points.swedish() ? "league.format-swedish" : "league.format",
                        terms.weeks(),
                        terms.games(),
                        points.game(),
                        points.total()),
                points.duels() && !points.swedish()
                        ? words.text("league.duels", points.duel(), points.duelSeries())
                        : Text.EMPTY,
                terms.start()
                        .map(day -> words.text("league.starts", words.date(day)))
                        .orElse(Text.EMPTY),
                terms.skip().isEmpty()
                        ? Text.EMPTY
                        : words.text(
                                "league.skips",
                                terms.skip().stream().map(LocalDate::toString).collect(joining(", "))),
                terms.lineup() == 0 ? Text.EMPTY : words.text("league.lineup", terms.lineup()),
                terms.lanes() == 0 ? Text.EMPTY : words.text("league.lanes", terms.lanes()),
                Text.lines(terms.positionRounds().stream()
                        .map(week -> words.text("league.position", week))
                        .toList()),
                terms.half() == 0 ? Text.EMPTY : words.text("league.halves", terms.half() + 1, terms.lastWeek()));
    }

    private static Text teamLine(OpenSeason league, int number) {
        Team team = league.season().teams().get(number);
        return league.words.text(
                "league.team-line",
                league.teams().shown(number),
                team.withdrawn()
                        ? league.words.plain("team.is-withdrawn")
                        : Names.shorten(league.people.names(team.roster()), ROSTER_COLUMNS),
                number + 1);
    }

    static Text handicap(Terms terms, Words words) {
        Handicap handicap = terms.handicap();
        return words.text(
                terms.scratch() ? "league.scratch" : handicap.capped() ? "league.handicap-capped" : "league.handicap",
                handicap.percent(),
                handicap.basis(),
                handicap.cap());
    }

    public static Reply team(OpenSeason league, int team, Text news) {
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
