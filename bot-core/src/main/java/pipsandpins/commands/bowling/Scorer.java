package pipsandpins.commands.bowling;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.Score;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.commands.Ids;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.LaneNight;
import pipsandpins.store.Saved;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** What every lane command does after deciding: saves the lane, keeps its results in step, and shows the card. */
record Scorer(Painter painter) {
    /** Starts the id of a bowler who has had their data erased. Their games are not recorded. */
    static final String FORGOTTEN = "forgotten:";

    Optional<Saved<LaneNight>> latest(Call call) {
        return call.read(LaneForm.LANES::in, lanes -> lanes.in(call.channel()));
    }

    Saved<LaneNight> open(Call call) {
        return latest(call).filter(saved -> !saved.game().closed()).orElseThrow(() -> new Refusal("lane.none"));
    }

    /** The lane that a button belongs to. */
    Saved<LaneNight> pressed(Call call, ButtonData data) {
        String id = data.text(0);
        return call.read(LaneForm.LANES::in, lanes -> lanes.withId(call.server(), id))
                .filter(saved -> !saved.game().closed())
                .orElseThrow(() -> new Refusal("lane.old"));
    }

    /**
     * Acts on a press only if its card is the newest, or its presser has made every change since. A ball belongs to one
     * moment, and could otherwise go to the wrong bowler. An outdated card is brought up to date instead.
     */
    Reply ifCurrent(Call call, ButtonData data, Function<Saved<LaneNight>, Reply> action) {
        Saved<LaneNight> saved = pressed(call, data);
        if (data.number(1) == saved.version() || saved.game().keptBy(call.user().id(), data.number(1))) {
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
        return reply(call, latest(call).orElseThrow(() -> new Refusal("lane.none")), true, Text.EMPTY, Text.EMPTY);
    }

    /** Puts a new lane in the place of the channel's last, keeping any game that was finished on that. */
    Reply start(Call call, Optional<Saved<LaneNight>> old, Lane lane) {
        LaneNight night = new LaneNight(
                Ids.fresh(),
                lane,
                call.today().toString(),
                call.words().language(),
                false,
                call.now().toEpochMilli(),
                "",
                List.of());
        Saved<LaneNight> saved = Saved.replacing(old, old.map(Saved::channel).orElse(call.channel()), night);
        call.save(
                saving(saved),
                Change.to(
                        Store::players,
                        players -> lane.bowlers()
                                .forEach(bowler ->
                                        players.introduce(call.server(), new User(bowler.id(), bowler.name(), "")))),
                Change.to(
                        Store::bowling,
                        book -> old.map(Saved::game)
                                .filter(LaneNight::running)
                                .ifPresent(left -> book.add(call.server(), left.entry(), "", finishedGames(left)))));
        return reply(call, saved, true, Text.EMPTY, Text.EMPTY);
    }

    /** Saves a change. A game that has ended is recorded, and one that is under way again is not. */
    Reply save(Call call, Saved<LaneNight> before, LaneNight night, boolean fresh, Text note) {
        Saved<LaneNight> saved = before.next(night);
        Words words = call.wordsFor(night.language());
        List<Bowled> games = night.running() ? List.of() : finishedGames(night);
        Text record = Bowling.newRecord(call, words, games, new LaneView(words, saved)::nameOf);
        call.save(saving(saved), Change.to(Store::bowling, book -> {
            book.remove(call.server(), night.entry());
            book.add(call.server(), night.entry(), "", games);
        }));
        return reply(call, saved, fresh, note, record);
    }

    /** Saves a ball that was entered or taken back. */
    Reply enter(Call call, Saved<LaneNight> saved, Lane lane, List<Integer> pins, Text note) {
        return save(
                call,
                saved,
                saved.game().entering(lane, enterer(call), pins, saved.version(), call.now()),
                false,
                note);
    }

    static String enterer(Call call) {
        return call.caller().map(User::id).orElse("");
    }

    Reply change(Call call, Saved<LaneNight> saved, Lane lane, Text note) {
        return save(call, saved, saved.game().after(lane, call.now()), false, note);
    }

    static Change saving(Saved<LaneNight> saved) {
        return Change.to(LaneForm.LANES::in, lanes -> lanes.save(saved, Optional.empty()));
    }

    private static List<Bowled> finishedGames(LaneNight night) {
        return night.lane().bowlers().stream()
                .filter(bowler -> bowler.card().finished() && !bowler.id().startsWith(FORGOTTEN))
                .map(bowler -> Bowled.game(
                        bowler.id(),
                        LocalDate.parse(night.day()),
                        "",
                        night.lane().format(),
                        Score.of(bowler.card())))
                .toList();
    }

    private Reply reply(Call call, Saved<LaneNight> saved, boolean fresh, Text note, Text record) {
        LaneView view = new LaneView(call.wordsFor(saved.game().language()), saved);
        Optional<Attachment> picture = saved.game().lane().finished()
                        && call.lacks(Request.Ability.ATTACH).isEmpty()
                ? view.picture(painter)
                : Optional.empty();
        Reply reply = view.reply(fresh, note, picture.isPresent()).withLine(record);
        return picture.map(call::attach).map(reply::with).orElse(reply);
    }
}
