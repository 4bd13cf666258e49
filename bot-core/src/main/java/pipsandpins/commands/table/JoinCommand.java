package pipsandpins.commands.table;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;

/** Takes a seat. */
final class JoinCommand extends TableCommand {
    JoinCommand(Dealer dealer) {
        super(dealer, "join");
    }

    @Override
    public Reply run(Call call) {
        Room room = dealer.tables.room(call);
        return seating.join(call, room.inviting().or(room::atHand).orElseThrow(() -> new Refusal("table.no-game")));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return seating.join(call, dealer.tables.pressedRunning(call, data));
    }
}
