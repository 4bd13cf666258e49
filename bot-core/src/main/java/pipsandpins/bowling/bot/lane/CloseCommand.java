package pipsandpins.bowling.bot.lane;

import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;

/** Closes a lane early, after Confirm if balls would be lost. */
public record CloseCommand(LaneActions actions) implements Command {
    private static final String CONFIRMED = "sure";

    @Override
    public Declaration declaration() {
        return Declaration.of("close", Declaration.Access.ANYONE, ChannelLanes.LANE);
    }

    @Override
    public Reply run(Call call) {
        return close(call, new ChannelLanes(call).meant(), false);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Saved<LaneNight> saved = ChannelLanes.pressed(call, data.text(0));
        return close(
                call,
                saved,
                data.text(1).equals(CONFIRMED)
                        && data.number(2) == saved.game().lane().game());
    }

    private Reply close(Call call, Saved<LaneNight> saved, boolean confirmed) {
        LaneNight night = saved.game();
        if (night.lane().finished()) {
            throw new Refusal("lane.finished");
        }
        if (night.lane().started() && !confirmed) {
            return Cancel.orConfirm(
                    call,
                    Reply.privately(call.words().text("lane.close-sure")),
                    "close",
                    night.id(),
                    CONFIRMED,
                    night.lane().game());
        }
        return actions.save(call, saved, night.close(), true, Text.EMPTY);
    }
}
