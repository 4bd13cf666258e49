package pipsandpins.league.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Results;
import pipsandpins.text.Names;

/** Shows who meets whom: in one week, or in the coming few. */
record ScheduleCommand() implements Command {
    static final int NAME_COLUMNS = 11;
    private static final int MOST_LINES = 40;
    private static final int MOST_WEEKS = 10;

    static Button button(Club club) {
        return club.call.button("button.schedule", "schedule", club.number(), 0);
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("schedule", Declaration.Access.ANYONE, Club.WEEK, Club.SEASON);
    }

    @Override
    public Reply run(Call call) {
        Club club = Club.of(call, call.arguments().number("season"));
        return call.arguments()
                .number("week")
                .map(week -> weeks(club, Reply.Simply.PUBLIC, club.week(week), 1))
                .orElseGet(() -> current(club));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Club club = Club.of(call, Optional.of(data.number(0, 1, Club.SEASON.max())));
        int first = data.number(1, 0, club.terms().weeks());
        return first == 0 ? current(club) : weeks(club, Reply.Simply.REPLACING, first, page(club));
    }

    /** The page that has the coming week on it. */
    private static Reply current(Club club) {
        int coming = Math.min(club.terms().weeks(), club.season().latestWeek() + 1);
        return weeks(club, Reply.Simply.PUBLIC, coming - (coming - 1) % page(club), page(club));
    }

    private static int page(Club club) {
        return Math.min(MOST_WEEKS, MOST_LINES / (1 + (club.season().teams().size() + 1) / 2));
    }

    private static Reply weeks(Club club, Reply.Place place, int first, int count) {
        if (club.season().teams().isEmpty()) {
            throw new Refusal("league.no-teams");
        }
        Results results = new Results(club.season());
        int last = Math.min(club.terms().weeks(), first + count - 1);
        List<Block> blocks = new ArrayList<>(List.of(Block.heading(
                club.words.text("schedule.heading", Names.quote(club.terms().name())))));
        for (int week = first; week <= last; week++) {
            WeekView view = new WeekView(club, results, week);
            blocks.add(Block.paragraph(Text.of(Text.Style.BOLD, view.title())));
            blocks.add(view.table(club::fullTeamName, NAME_COLUMNS, true));
        }
        List<Button> turning = new ArrayList<>();
        if (first > 1) {
            turning.add(
                    club.call.button("button.previous", "schedule", club.number(), Math.max(1, first - page(club))));
        }
        if (last < club.terms().weeks()) {
            turning.add(club.call.button("button.next", "schedule", club.number(), last + 1));
        }
        return Reply.of(place, blocks).withRow(turning);
    }
}
