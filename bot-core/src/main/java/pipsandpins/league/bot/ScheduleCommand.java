package pipsandpins.league.bot;

import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.league.Season;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.season.PairsReader;
import pipsandpins.league.bot.views.ScheduleView;

/** Shows who meets whom, or for an admin takes the league's own pairs. */
record ScheduleCommand() implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of(
                "schedule", Declaration.Access.ANYONE, OpenSeason.WEEK, OpenSeason.SEASON, Option.text("pairs"));
    }

    @Override
    public Weight weight() {
        return Weight.HEAVY;
    }

    @Override
    public Reply run(Call call) {
        OpenSeason league = OpenSeason.of(call, call.arguments().number("season"));
        Optional<Integer> week = call.arguments().number("week").map(league::week);
        return call.arguments()
                .text("pairs")
                .map(text -> pair(league, week, text))
                .orElseGet(() ->
                        week.map(one -> ScheduleView.week(league, one)).orElseGet(() -> ScheduleView.current(league)));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        OpenSeason league = OpenSeason.of(call, Optional.of(data.number(0, 1, OpenSeason.SEASON.max())));
        if (data.values().size() > 2) {
            return answer(league, data.choice(2, ScheduleView.Answer.class));
        }
        int first = data.number(1, 0, league.terms().lastWeek());
        return first == 0
                ? ScheduleView.current(league)
                : ScheduleView.from(league, first).movedTo(Reply.Simply.REPLACING);
    }

    /** With no week, from the first that has no pairs of the league's own. */
    private static Reply pair(OpenSeason league, Optional<Integer> week, String text) {
        requireRight(league);
        Season season = league.season();
        int first = week.or(() -> season.ordinaryWeeks().stream()
                        .filter(each -> season.schedule()
                                .given()
                                .getOrDefault(each, List.of())
                                .isEmpty())
                        .findFirst())
                .orElseThrow(() -> new Refusal("pairs.which-week"));
        return new Edits(league)
                .pairOrAsk(season.withPairs(new PairsReader(season).weeks(first, text)))
                .with(Block.smallPrint(
                        PairsReader.hasDates(text) && season.terms().start().isEmpty()
                                ? league.words.text("pairs.dates-left")
                                : Text.EMPTY));
    }

    private static Reply answer(OpenSeason league, ScheduleView.Answer answer) {
        requireRight(league);
        Season season = league.season();
        Season next = switch (answer) {
            case BOTS ->
                season.schedule().undecided() ? season.with(season.schedule().leftToTheBot()) : season;
            case REPEAT -> season.withPairs(season.firstRoundRepeated());
        };
        if (next.equals(season)) {
            throw new Refusal("league.edit-gone");
        }
        return new Edits(league).pairOrAsk(next);
    }

    private static void requireRight(OpenSeason league) {
        OpenSeason.requireAdmin(league.call);
        if (league.number() != OpenSeason.latestNumber(league.call)) {
            throw new Refusal("pairs.old-season");
        }
    }
}
