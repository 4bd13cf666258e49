package pipsandpins.league.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
import pipsandpins.text.Names;

/** Shows who meets whom: in one week, or in the coming few. */
record ScheduleCommand() implements Command {
    static final int NAME_COLUMNS = 11;
    private static final int MOST_LINES = 40;
    private static final int MOST_WEEKS = 10;

    static Button button(OpenSeason league) {
        return league.call.button("button.schedule", "schedule", league.number(), 0);
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("schedule", Declaration.Access.ANYONE, OpenSeason.WEEK, OpenSeason.SEASON);
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Reply run(Call call) {
        OpenSeason league = OpenSeason.of(call, call.arguments().number("season"));
        return call.arguments()
                .number("week")
                .map(week -> weeks(league, Reply.Simply.PUBLIC, league.week(week), 1))
                .orElseGet(() -> current(league));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        OpenSeason league = OpenSeason.of(call, Optional.of(data.number(0, 1, OpenSeason.SEASON.max())));
        int first = data.number(1, 0, league.terms().weeks());
        return first == 0 ? current(league) : weeks(league, Reply.Simply.REPLACING, first, page(league));
    }

    /** The page that has the coming week on it. */
    private static Reply current(OpenSeason league) {
        int coming = Math.min(league.terms().weeks(), league.season().latestWeek() + 1);
        return weeks(league, Reply.Simply.PUBLIC, coming - (coming - 1) % page(league), page(league));
    }

    private static int page(OpenSeason league) {
        return Math.min(MOST_WEEKS, MOST_LINES / (1 + (league.season().teams().size() + 1) / 2));
    }

    private static Reply weeks(OpenSeason league, Reply.Place place, int first, int count) {
        if (league.season().teams().isEmpty()) {
            throw new Refusal("league.no-teams");
        }
        List<String> names = TeamNames.shortened(league.teams().all(), NAME_COLUMNS);
        int last = Math.min(league.terms().weeks(), first + count - 1);
        List<Block> blocks = new ArrayList<>(List.of(Block.heading(
                league.words.text("schedule.heading", Names.quote(league.terms().name())))));
        for (int week = first; week <= last; week++) {
            WeekView view = new WeekView(league, week);
            blocks.add(Block.paragraph(Text.of(Text.Style.BOLD, view.title())));
            blocks.add(view.table(names, true));
        }
        if (IntStream.rangeClosed(first, last)
                .anyMatch(week -> !new WeekView(league, week).outstanding().isEmpty())) {
            blocks.add(Block.smallPrint(league.words.text("schedule.outstanding", WeekView.OUTSTANDING)));
        }
        List<Button> turning = new ArrayList<>();
        if (first > 1) {
            turning.add(league.call.button(
                    "button.previous", "schedule", league.number(), Math.max(1, first - page(league))));
        }
        if (last < league.terms().weeks()) {
            turning.add(league.call.button("button.next", "schedule", league.number(), last + 1));
        }
        return Reply.of(place, blocks).withRow(turning);
    }
}
