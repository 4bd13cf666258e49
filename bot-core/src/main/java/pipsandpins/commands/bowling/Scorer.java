package pipsandpins.commands.bowling;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.Score;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.picture.Painter;
import pipsandpins.store.LaneNight;
import pipsandpins.store.Saved;
import pipsandpins.text.Words;

/** What every lane command does after deciding: saves the lane, keeps its results in step, and shows the card. */
record Scorer(Painter painter) {
    /** Starts the id of a bowler who has had their data erased. Their games are not recorded. */
    static final String FORGOTTEN = "forgotten:";

    Optional<Saved<LaneNight>> latest(Call call) {
        return call.read(store -> store.lanes().in(call.channel()));
    }

    Saved<LaneNight> open(Call call) {
        return latest(call).filter(saved -> !saved.game().closed()).orElseThrow(() -> new Refusal("lane.none"));
    }

    /** The lane that a button belongs to. */
    Saved<LaneNight> pressed(Call call, ButtonData data) {
        String id = data.text(0);
        return call.read(store -> store.lanes().withId(call.server(), id))
                .filter(saved -> !saved.game().closed())
                .orElseThrow(() -> new Refusal("lane.old"));
    }

    /** Unlike dice, a ball belongs to one moment: a press on an outdated card could give it to the wrong bowler. */
    Saved<LaneNight> pressedNow(Call call, ButtonData data) {
        Saved<LaneNight> saved = pressed(call, data);
        if (data.number(1) != saved.version()) {
            LaneView view = new LaneView(call.words(), saved);
            throw new Refusal("lane.moved-on", Text.join(" ", List.of(view.lastBall(), view.whoIsUp())));
        }
        return saved;
    }

    Reply show(Call call) {
        return reply(call, latest(call).orElseThrow(() -> new Refusal("lane.none")), true, Text.EMPTY, Text.EMPTY);
    }

    /** Saves a lane. A game that has ended is recorded, and one that is under way again is not. */
    Reply save(Call call, Saved<LaneNight> saved, List<User> newcomers, boolean fresh, Text note) {
        LaneNight night = saved.game();
        Words words = call.wordsFor(night.language());
        List<Bowled> games = night.running()
                ? List.of()
                : night.lane().bowlers().stream()
                        .filter(bowler ->
                                bowler.card().finished() && !bowler.id().startsWith(FORGOTTEN))
                        .map(bowler -> Bowled.game(
                                bowler.id(),
                                LocalDate.parse(night.day()),
                                "",
                                night.lane().format(),
                                Score.of(bowler.card())))
                        .toList();
        Text record = Bowling.newRecord(call, words, games, new LaneView(words, saved)::nameOf);
        call.write(store -> {
            store.lanes().save(saved, Optional.empty());
            newcomers.forEach(user -> store.players().introduce(call.server(), user));
            store.bowling().remove(call.server(), night.entry());
            store.bowling().add(call.server(), night.entry(), "", games);
        });
        return reply(call, saved, fresh, note, record);
    }

    Reply change(Call call, Saved<LaneNight> saved, Lane lane, Text note) {
        return save(call, saved.next(saved.game().after(lane, call.now())), List.of(), false, note);
    }

    private Reply reply(Call call, Saved<LaneNight> saved, boolean fresh, Text note, Text record) {
        LaneView view = new LaneView(call.wordsFor(saved.game().language()), saved);
        Optional<Attachment> picture = saved.game().lane().finished()
                        && call.lacks(Request.Ability.ATTACH).isEmpty()
                ? view.picture(painter)
                : Optional.empty();
        Reply reply = view.reply(fresh, note, picture.isPresent()).withLine(record);
        return picture.map(reply::withFile).orElse(reply);
    }
}
