package pipsandpins.bowling.bot.lane;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.Origin;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.Telling;
import pipsandpins.bowling.bot.records.BowlingDays;
import pipsandpins.bowling.bot.records.BowlingRecords;
import pipsandpins.bowling.bot.records.Reporting;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Weight;
import pipsandpins.feature.Attaching;
import pipsandpins.feature.ZoneQuestion;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** What every lane command does after deciding: saves the lane, keeps its results in step, and shows the card. */
public record LaneActions(Painter painter, Supplier<List<ScoresMatches>> matches) {
    /**
     * Acts on a press only if its card is the newest, or its presser has made every change since. A ball belongs to one
     * moment, and could otherwise go to the wrong bowler. An outdated card is brought up to date instead.
     */
    Reply ifCurrent(Call call, ButtonData data, Function<Saved<LaneNight>, Reply> action) {
        Saved<LaneNight> saved = ChannelLanes.pressedTonight(call, data.text(0));
        if (data.number(1) >= saved.version() - saved.game().asides()
                || saved.game().keptBy(call.user().id(), data.number(1))) {
            return action.apply(saved);
        }
        Words words = call.wordsFor(saved.game().language());
        return reply(
                call,
                saved,
                false,
                Text.lines(
                        words.text("lane.moved-on", Names.quote(call.user().name())),
                        new LaneView(words, saved).lastBall()),
                Text.EMPTY);
    }

    Reply show(Call call) {
        return show(call, new ChannelLanes(call).toShow().orElseThrow(() -> new Refusal("lane.none")));
    }

    public Reply show(Call call, Saved<LaneNight> saved) {
        return reply(call, saved, true, Text.EMPTY, Text.EMPTY);
    }

    /** Opens a lane beside the channel's others. See {@link Booking} for the match and its games. */
    public Reply start(Call call, Lane lane, String match, int games) {
        ChannelLanes lanes = new ChannelLanes(call);
        List<Saved<LaneNight>> ending = lanes.givingWayTo(lane);
        Booking booking = new Booking(lanes.freeNumber(ending), call.callerId(), match, games, Map.of());
        Saved<LaneNight> saved = new Saved<>(
                call.channel(),
                1,
                LaneNight.opened(Ids.fresh(), lane, call.today(), call.words().language(), call.now(), booking));
        call.save(
                Change.all(ending.stream().map(LaneActions::closing).toList()),
                ChannelLanes.tidying(call.channel()),
                saving(saved),
                introducing(call, lane));
        List<Text> replaced = ending.stream()
                .map(Saved::game)
                .filter(night -> night.running() && !night.idle(call.now()))
                .map(night -> call.words().text("lane.replaced", night.number()))
                .toList();
        return reply(call, saved, true, Text.lines(replaced), Text.EMPTY);
    }

    /** Saves a change. A bowler's game is recorded with its last ball, and taken out again if that is undone. */
    Reply save(Call call, Saved<LaneNight> before, LaneNight night, boolean fresh, Text note) {
        Saved<LaneNight> saved = before.next(night);
        weigh(call, night);
        Words words = call.wordsFor(night.language());
        Text record =
                BowlingRecords.line(call, words, onlyIn(night, before.game()), new LaneView(words, saved)::nameOf);
        boolean newcomer = night.lane().bowlers().stream()
                .anyMatch(bowler -> !before.game().lane().has(bowler.id()));
        ZoneQuestion zone = night.lane().finished() && !before.game().lane().finished()
                ? ZoneQuestion.ifDue(call)
                : ZoneQuestion.NONE;
        call.save(
                saving(saved),
                recording(call, before.game(), night),
                LeaveOffer.noting(call, before.game().lane(), night.lane()),
                zone.noting(),
                newcomer ? introducing(call, night.lane()) : Change.NONE);
        return zone.askedIn(reply(call, saved, fresh, note, record));
    }

    /** Saves a ball, a skip or an undo, and notes who made it. */
    Reply enter(Call call, Saved<LaneNight> saved, Lane lane, List<Integer> pins, Text note) {
        return save(
                call,
                saved,
                saved.game().entering(lane, call.callerId(), pins, saved.version(), call.now()),
                false,
                note);
    }

    public static Change saving(Saved<LaneNight> saved) {
        return Change.to(LaneNight.FORM::in, lanes -> lanes.save(saved, Optional.empty()));
    }

    public static Change closing(Saved<LaneNight> saved) {
        return saving(saved.next(saved.game().close()));
    }

    private static Change introducing(Call call, Lane lane) {
        return Change.to(
                Store::players,
                players -> lane.bowlers().stream()
                        .filter(bowler -> !Roster.forgotten(bowler.id()))
                        .forEach(bowler -> players.introduce(call.server(), new User(bowler.id(), bowler.name(), ""))));
    }

    /** A lane's game is new, whatever was told before it, so its report is compared with none. */
    private static Change recording(Call call, LaneNight before, LaneNight after) {
        List<Bowled> undone = before.entry().equals(after.entry()) ? onlyIn(before, after) : List.of();
        Origin origin = Reporting.origin(call, Origin.Source.LANE, after.entry(), true);
        List<Report> finished = onlyIn(after, before).stream()
                .map(game -> new Telling(origin, after.seatOf(game.player()).orElseThrow())
                        .of(game.on(BowlingDays.tonight(call, game.player()).orElse(after.day()), "")))
                .toList();
        return Change.to(Reports.PART, reports -> {
            undone.forEach(game -> reports.remove(call.server(), after.entry(), game.player()));
            reports.add(call.server(), finished);
        });
    }

    private static List<Bowled> onlyIn(LaneNight one, LaneNight other) {
        List<Bowled> others = recorded(other);
        return recorded(one).stream().filter(game -> !others.contains(game)).toList();
    }

    private static List<Bowled> recorded(LaneNight night) {
        return night.lane().bowlers().stream()
                .filter(bowler -> bowler.card().finished() && !Roster.forgotten(bowler.id()))
                .map(bowler ->
                        Bowled.game(bowler.id(), night.day(), "", night.lane().format(), Score.of(bowler.card())))
                .toList();
    }

    private Reply reply(Call call, Saved<LaneNight> saved, boolean fresh, Text note, Text record) {
        weigh(call, saved.game());
        Text standing = saved.game().betweenGamesOfAMatch()
                ? Text.lines(matches.get().stream()
                        .map(each -> each.standing(call, saved))
                        .toList())
                : Text.EMPTY;
        LaneView view = new LaneView(call.wordsFor(saved.game().language()), saved);
        Optional<Attachment> picture =
                saved.game().lane().finished() ? view.picture(Attaching.ifAllowed(call, painter)) : Optional.empty();
        Reply reply = view.reply(fresh, note, picture.isPresent(), LeaveOffer.on(call, saved.game()))
                .withLine(standing)
                .withLine(record);
        return picture.map(png -> Attaching.file(call, png)).map(reply::with).orElse(reply);
    }

    /** Scoring a match reads its whole season. */
    private static void weigh(Call call, LaneNight night) {
        if (night.betweenGamesOfAMatch()) {
            call.needs(Weight.HEAVY);
        }
    }
}
