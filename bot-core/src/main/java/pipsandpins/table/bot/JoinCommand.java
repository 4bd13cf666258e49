package pipsandpins.table.bot;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.AtOnce;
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
        Saved<ChannelTable> saved = actions.tables().pressed(call, data);
        Table table = saved.game().table();
        // A player's own board opens after the end too, and then shows the result.
        boolean hasBoard =
                table.together().isPresent() && table.seatOf(call.callerId()).isPresent();
        return hasBoard
                ? new AtOnce(actions).open(call, saved)
                : seating.join(call, actions.tables().pressedRunning(call, data));
    }
}
