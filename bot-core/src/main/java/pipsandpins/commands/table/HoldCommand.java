package pipsandpins.commands.table;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.table.Move;

/** Banks the turn. */
final class HoldCommand extends TableCommand {
    HoldCommand(Dealer dealer) {
        super(dealer, "hold");
    }

    @Override
    public Reply run(Call call) {
        return dealer.move(call, dealer.tables.running(call), table -> Move.HOLD);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return dealer.tables.onPressedMove(call, data, saved -> dealer.move(call, saved, table -> Move.HOLD));
    }
}
