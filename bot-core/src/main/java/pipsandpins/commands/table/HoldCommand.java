package pipsandpins.commands.table;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Move;

/** Banks the turn. */
final class HoldCommand extends TableCommand {
    HoldCommand(Dealer dealer) {
        super(dealer, "hold");
    }

    @Override
    public Reply run(Call call) {
        return dealer.tables
                .onTypedMove(call, saved -> hold(call, saved))
                .orElseGet(() -> hold(call, dealer.tables.running(call)));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return dealer.tables.onPressedMove(call, data, saved -> hold(call, saved));
    }

    private Reply hold(Call call, Saved<Sitting> saved) {
        return dealer.move(call, saved, table -> Move.HOLD);
    }
}
