package pipsandpins.table.bot;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.table.bot.moves.ChannelTables;
import pipsandpins.table.bot.moves.TableActions;

/** Takes a seat. Where everyone plays at once, it also opens the caller's own board. */
final class JoinCommand extends TableCommand {
    JoinCommand(TableActions actions) {
        super(actions, "join");
    }

    @Override
    public Reply run(Call call) {
        ChannelTables here = actions.tables().inChannel(call);
        return seating.join(
                call,
                here.own()
                        .filter(own -> own.game().table().together().isPresent())
                        .or(here::inviting)
                        .or(here::atHand)
                        .orElseThrow(() -> new Refusal("table.no-game")));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return seating.join(call, actions.tables().pressedRunning(call, data));
    }
}
