package pipsandpins.league.bot.views;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Attaching;
import pipsandpins.league.Match;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Shows the standings. Its buttons lead to the averages, the prizes, CSV files and a sheet to print. */
public record StandingsCommand() implements Command {
    private enum Page {
        PRIZES,
        AVERAGES,
        FILES,
        PRINT
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("standings", Declaration.Access.ANYONE, OpenSeason.WEEK, OpenSeason.SEASON);
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Reply run(Call call) {
        return show(OpenSeason.of(call, call.arguments().number("season")));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        OpenSeason league = OpenSeason.of(call, Optional.of(data.number(0, 1, OpenSeason.SEASON.max())));
        if (data.values().size() < 3) {
            return show(league);
        }
        int week = data.number(1, 0, league.terms().lastWeek());
        return switch (data.choice(2, Page.class)) {
            case PRIZES ->
                Reply.of(Reply.Simply.PUBLIC, PrizeView.after(league, week).text());
            case AVERAGES -> Reply.of(Reply.Simply.PUBLIC, new AveragesView(league, week).text());
            case FILES -> {
                StandingsFiles files = new StandingsFiles(league, week);
                yield sending(
                        league,
                        week,
                        List.of(
                                files.teams(),
                                files.bowlers(),
                                PrizeView.after(league, week).file()));
            }
            case PRINT -> {
                // The first lines of a new week are no results to pin up yet.
                int bowled = IntStream.rangeClosed(1, week)
                        .filter(each -> league.results().matches(each).stream().anyMatch(Match::counts))
                        .max()
                        .orElse(week);
                yield sending(league, bowled, List.of(new NoticeSheet(league, bowled).pdf()));
            }
        };
    }

    private static Reply sending(OpenSeason league, int week, List<Attachment> files) {
        Attaching.require(league.call);
        return Reply.publicly(league.words.text(
                        "standings.files", Names.quote(league.terms().name()), week))
                .withAll(files.stream()
                        .map(file -> Attaching.file(league.call, file))
                        .toList());
    }

    private static Reply show(OpenSeason league) {
        Call call = league.call;
        if (league.season().teams().isEmpty()) {
            throw league.number() == 1
                    ? new Refusal("league.no-teams")
                    : new Refusal("standings.new-season", league.number() - 1);
        }
        int week = call.arguments().number("week").map(league::week).orElseGet(league.season()::latestWeek);
        Function<Page, Button> button =
                page -> call.button("button." + Words.key(page), "standings", league.number(), week, page);
        Reply reply = Reply.of(Reply.Simply.PUBLIC, new StandingsView(league, week).text())
                .with(Block.smallPrint(
                        league.number() == 1
                                ? Text.EMPTY
                                : league.words.text("standings.earlier", league.number() - 1)));
        boolean waitsForPairs =
                IntStream.rangeClosed(1, week).anyMatch(each -> new WeekView(league, each).lacksPairs());
        return (waitsForPairs ? ScheduleView.askingForPairsIfDue(reply, league) : reply)
                .withRow(
                        week == 0
                                ? List.of()
                                : Stream.of(Page.AVERAGES, Page.PRIZES)
                                        .map(button)
                                        .toList())
                .withRow(Stream.of(Page.FILES, Page.PRINT).map(button).toList());
    }
}
