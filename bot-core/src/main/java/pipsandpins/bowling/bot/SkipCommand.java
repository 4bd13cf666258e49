package pipsandpins.bowling.bot;

import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;

/** Passes over the bowler who is up, for one frame. */
record SkipCommand(Scorer scorer) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("skip", Declaration.Access.ANYONE, ChannelLanes.LANE);
    }

    @Override
    public Reply run(Call call) {
        return new LineUp(scorer, call, new ChannelLanes(call).meant()).skip();
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return scorer.ifCurrent(call, data, saved -> new LineUp(scorer, call, saved).skip());
    }
}
