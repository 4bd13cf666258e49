package pipsandpins.bowling.bot.lane;

import java.time.Duration;
import java.util.List;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.Notation;
import pipsandpins.bowling.Reading;
import pipsandpins.bowling.bot.card.CardText;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;

/** Adds a ball, its leave or the rest of a frame, for the bowler who is up. */
public record BallCommand(LaneActions actions) implements Command {
    /** Nobody bowls two balls this close together, so two people entering the same within it mean the same ball. */
    private static final Duration SAME_BALL = Duration.ofSeconds(3);

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "ball", Declaration.Access.ANYONE, Option.text("pins").needed(), ChannelLanes.LANE);
    }

    @Override
    public Reply run(Call call) {
        Saved<LaneNight> saved = new ChannelLanes(call).meant();
        LaneNight night = saved.game();
        Card before = cardOfBowlerUp(saved);
        Card card = read(call, saved, call.arguments().text("pins").orElseThrow());
        boolean echo = !night.entered().isEmpty()
                && added(before, card).equals(night.entered())
                && !call.callerId().equals(night.enteredBy())
                && Math.abs(call.now().toEpochMilli() - night.touched()) < SAME_BALL.toMillis();
        if (echo) {
            throw new Refusal("lane.echo", new LaneView(call.words(), saved).lastBall());
        }
        return enter(call, saved, card);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return actions.ifCurrent(call, data, saved -> enter(call, saved, read(call, saved, data.text(2))));
    }

    @Override
    public Reply repeated(Call call) {
        return actions.show(call);
    }

    private Reply enter(Call call, Saved<LaneNight> saved, Card card) {
        Lane lane = saved.game().lane().bowl(card);
        List<Integer> added = added(cardOfBowlerUp(saved), card);
        return added.isEmpty()
                ? actions.save(call, saved, saved.game().noting(lane), false, Text.EMPTY)
                : actions.enter(call, saved, lane, added, Text.EMPTY);
    }

    private static Card read(Call call, Saved<LaneNight> saved, String balls) {
        Reading reading = Notation.continuing(cardOfBowlerUp(saved), balls);
        if (reading instanceof Reading.Fault fault) {
            throw new Refusal("text", CardText.fault(fault, call.words()));
        }
        return ((Reading.Games) reading)
                .last()
                .card()
                .filter(card -> !balls.isBlank() && saved.game().lane().accepts(card))
                .orElseThrow(() -> new Refusal("lane.one-frame"));
    }

    private static List<Integer> added(Card before, Card after) {
        return after.counts().stream().skip(before.balls().size()).toList();
    }

    private static Card cardOfBowlerUp(Saved<LaneNight> saved) {
        Lane lane = saved.game().lane();
        if (lane.finished()) {
            throw new Refusal("lane.finished");
        }
        return lane.card(lane.up());
    }
}
