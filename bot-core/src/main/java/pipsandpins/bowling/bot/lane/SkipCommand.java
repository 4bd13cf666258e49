package pipsandpins.bowling.bot.lane;

import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;

/** Passes over the bowler who is up, for one frame. */
public record SkipCommand(LaneActions actions) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("skip", Declaration.Access.ANYONE, ChannelLanes.LANE);
    }

    @Override
    public Reply run(Call call) {
        return new LineUp(actions, call, new ChannelLanes(call).meant()).skip();
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return actions.ifCurrent(call, data, saved -> new LineUp(actions, call, saved).skip());
    }
}
