package pipsandpins.league.bot.views;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Season;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.text.Names;

/** Who meets whom, a few weeks to a page. */
public final class ScheduleView {
    /** The answers to the question for pairs. */
    public enum Answer {
        BOTS,
        REPEAT
    }

    private static final int MOST_LINES = 40;
    private static final int MOST_WEEKS = 10;

    private ScheduleView() {}

    public static Reply week(OpenSeason league, int week) {
        return weeks(league, week, 1);
    }

    public static Reply from(OpenSeason league, int first) {
        return weeks(league, first, page(league));
    }

    /** The page that has the coming week on it. */
    public static Reply current(OpenSeason league) {
        int coming = Math.min(league.terms().lastWeek(), league.season().latestWeek() + 1);
        return from(league, coming - (coming - 1) % page(league));
    }

    /** Asks about the first bowled week without pairs, or else about the coming one, if either has none. */
    static Reply askingForPairsIfDue(Reply reply, OpenSeason league) {
        return IntStream.rangeClosed(1, league.season().latestWeek() + 1)
                .filter(week -> new WeekView(league, week).lacksPairs())
                .boxed()
                .findFirst()
                .map(week -> askingForPairs(reply, league, week))
                .orElse(reply);
    }

    public static Reply askingForPairs(Reply reply, OpenSeason league, int week) {
        Season season = league.season();
        if (season.schedule().undecided()) {
            OpenSeason asTheBotWould =
                    league.showing(season.with(season.schedule().leftToTheBot()));
            return reply.withLine(league.words.text("pairs.like-this"))
                    .with(new WeekView(asTheBotWould, 1).table(false))
                    .withLine(league.words.text("pairs.otherwise", 1, numbered(league)))
                    .withButton(answer(league, "button.bots-pairs", Answer.BOTS));
        }
        Reply asking = reply.withLine(league.words.text("pairs.missing", week, numbered(league)));
        return season.firstRoundRepeated().containsKey(week)
                ? asking.withButton(answer(league, "button.repeat-round", Answer.REPEAT))
                : asking;
    }

    private static String numbered(OpenSeason league) {
        List<String> names = WeekView.shortNames(league);
        return IntStream.range(0, names.size())
                .mapToObj(team -> (team + 1) + " " + names.get(team))
                .collect(joining(", "));
    }

    private static Button answer(OpenSeason league, String label, Answer answer) {
        return league.call.button(label, "schedule", league.number(), 0, answer).as(Button.Style.MAIN);
    }

    private static int page(OpenSeason league) {
        return Math.min(MOST_WEEKS, MOST_LINES / (1 + (league.season().teams().size() + 1) / 2));
    }

    private static Reply weeks(OpenSeason league, int first, int count) {
        if (league.season().teams().isEmpty()) {
            throw new Refusal("league.no-teams");
        }
        int last = Math.min(league.terms().lastWeek(), first + count - 1);
        List<WeekView> weeks = IntStream.rangeClosed(first, last)
                .mapToObj(week -> new WeekView(league, week))
                .toList();
        List<Block> blocks = new ArrayList<>(List.of(Block.heading(
                league.words.text("schedule.heading", Names.quote(league.terms().name())))));
        weeks.forEach(week ->
                blocks.addAll(List.of(Block.paragraph(Text.of(Text.Style.BOLD, week.title())), week.table(true))));
        if (weeks.stream().anyMatch(week -> !week.outstanding().isEmpty())) {
            blocks.add(Block.smallPrint(league.words.text("schedule.outstanding", WeekView.OUTSTANDING)));
        }
        List<Button> turning = new ArrayList<>();
        if (first > 1) {
            turning.add(league.call.button(
                    "button.previous", "schedule", league.number(), Math.max(1, first - page(league))));
        }
        if (last < league.terms().lastWeek()) {
            turning.add(league.call.button("button.next", "schedule", league.number(), last + 1));
        }
        Reply reply = Reply.of(Reply.Simply.PUBLIC, blocks).withRow(turning);
        return weeks.stream()
                .filter(week -> week.lacksPairs() && !league.terms().byStandings(week.week()))
                .findFirst()
                .map(week -> askingForPairs(reply, league, week.week()))
                .orElse(reply);
    }
}
