package pipsandpins.table.bot;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.table.Move;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.TableActions;

/** Banks the turn. */
final class HoldCommand extends TableCommand implements OnOwnBoards {
    HoldCommand(TableActions actions) {
        super(actions, "hold");
    }

    @Override
    public Reply run(Call call) {
        return actions.tables()
                .onTypedMove(call, saved -> hold(call, saved))
                .orElseGet(() -> hold(call, actions.tables().running(call)));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return actions.tables().onPressedMove(call, data, saved -> hold(call, saved));
    }

    private Reply hold(Call call, Saved<ChannelTable> saved) {
        return actions.move(call, saved, game -> Move.HOLD);
    }
}
