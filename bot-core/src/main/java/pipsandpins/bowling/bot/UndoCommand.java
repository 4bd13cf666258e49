package pipsandpins.bowling.bot;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.Lane;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.LaneNight;
import pipsandpins.store.Saved;

/** Takes back the lane's latest ball, even one that ended the game, for as long as the night lasts. */
record UndoCommand(Scorer scorer) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("undo", Declaration.Access.ANYONE, ChannelLanes.LANE);
    }

    @Override
    public Reply run(Call call) {
        return undo(call, new ChannelLanes(call).meant());
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return scorer.ifCurrent(call, data, saved -> undo(call, saved));
    }

    @Override
    public Reply repeated(Call call) {
        return scorer.show(call);
    }

    private Reply undo(Call call, Saved<LaneNight> saved) {
        Lane lane = saved.game().lane();
        if (!lane.started() && !lane.justSkipped()) {
            throw new Refusal("lane.nothing-to-undo");
        }
        String note = lane.justSkipped()
                ? "lane.unskipped"
                : lane.card(lane.previous()).finished() ? "lane.reopened" : "lane.undone";
        return scorer.enter(
                call,
                saved,
                lane.undo(),
                List.of(),
                call.wordsFor(saved.game().language()).text(note));
    }

    /**
     * Ranks this lane for {@code /undo}: by its last change if the caller made that, and otherwise behind their other
     * games.
     */
    @Override
    public Optional<Instant> engagedAt(Call call) {
        return new ChannelLanes(call)
                .toShow()
                .map(Saved::game)
                .filter(night -> !night.closed())
                .map(night -> night.enteredBy().equals(call.callerId())
                        ? Instant.ofEpochMilli(night.touched())
                        : Instant.EPOCH);
    }
}
