package pipsandpins.commands.bowling;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import pipsandpins.bowling.Ball;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.Notation;
import pipsandpins.bowling.Reading;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.LaneNight;
import pipsandpins.store.Saved;
import pipsandpins.text.Names;

/** Adds a ball, or the rest of a frame, for the bowler who is up. */
record BallCommand(Scorer scorer) implements Command {
    /** Nobody bowls two balls this close together, so two people typing the same within it mean the same ball. */
    private static final Duration SAME_BALL = Duration.ofSeconds(3);

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "ball", Declaration.Access.ANYONE, Option.text("pins").needed());
    }

    @Override
    public Reply run(Call call) {
        Saved<LaneNight> saved = scorer.open(call);
        LaneNight night = saved.game();
        Lane lane = underWay(saved);
        String typed = Names.key(call.arguments().text("pins").orElseThrow());
        String typist = call.caller().map(User::id).orElse("");
        boolean echo = typed.equals(night.typed())
                && !typist.equals(night.typedBy())
                && call.now().isBefore(Instant.ofEpochMilli(night.touched()).plus(SAME_BALL));
        if (echo) {
            throw new Refusal("lane.echo", new LaneView(call.words(), saved).lastBall());
        }
        Reading reading = Notation.continuing(lane.card(lane.up()), typed);
        if (reading instanceof Reading.Fault fault) {
            throw new Refusal("text", CardView.fault(fault, call.words()));
        }
        Card card = ((Reading.Games) reading)
                .last()
                .card()
                .filter(lane::accepts)
                .orElseThrow(() -> new Refusal("lane.one-frame"));
        return scorer.save(
                call,
                saved.next(night.after(lane.bowl(card), call.now()).afterTyping(typist, typed)),
                List.of(),
                false,
                Text.EMPTY);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Saved<LaneNight> saved = scorer.pressedNow(call, data);
        Lane lane = underWay(saved);
        Card card = lane.card(lane.up());
        return scorer.change(
                call, saved, lane.bowl(card.with(Ball.of(data.number(2, 0, card.standing())))), Text.EMPTY);
    }

    private static Lane underWay(Saved<LaneNight> saved) {
        if (saved.game().lane().finished()) {
            throw new Refusal("lane.finished");
        }
        return saved.game().lane();
    }

    @Override
    public Reply repeated(Call call) {
        return scorer.show(call);
    }
}
