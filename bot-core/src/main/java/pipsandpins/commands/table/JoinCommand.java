package pipsandpins.commands.table;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;

/** Takes a seat. */
final class JoinCommand extends TableCommand {
    JoinCommand(Dealer dealer) {
        super(dealer, "join");
    }

    @Override
    public Reply run(Call call) {
        return seat(dealer, call, dealer.tables.running(call), Dealer.seatFor(call));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return seat(dealer, call, dealer.tables.pressedRunning(call, data), Dealer.seatFor(call));
    }

    static Reply seat(Dealer dealer, Call call, Saved<Sitting> saved, Seat seat) {
        Table table = dealer.join(call, saved.game().table(), seat);
        return dealer.change(
                call,
                saved,
                table,
                BoardView.Note.about("note.joined", table.seatOf(seat.id()).orElseThrow()));
    }
}
