package pipsandpins.commands.table;

import java.util.Set;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Table;

/** Starts a rematch. */
final class AgainCommand extends TableCommand {
    AgainCommand(Dealer dealer) {
        super(dealer, "again");
    }

    @Override
    public Reply run(Call call) {
        return rematch(
                call,
                dealer.tables
                        .finished(call)
                        .findFirst()
                        .orElseThrow(() -> new Refusal(
                                dealer.tables.room(call).tables().isEmpty()
                                        ? "table.no-game"
                                        : "table.still-running")));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return rematch(call, dealer.tables.pressed(call, data));
    }

    private Reply rematch(Call call, Saved<Sitting> last) {
        Room room = dealer.tables.room(call, last.channel());
        if (room.own().filter(own -> !own.game().idle(call.now())).isPresent()) {
            throw new Refusal("table.still-running");
        }
        Table table = last.game().table();
        Set<String> busy = room.busy();
        // Whoever presses after the rematch has begun wants to be in it.
        return room.inviting()
                .filter(other -> other.game().table().game().equals(table.game())
                        && table.playing().stream()
                                .anyMatch(seat -> seat.person()
                                        && other.game()
                                                .table()
                                                .seatOf(seat.id())
                                                .isPresent()))
                .map(begun -> seating.join(call, begun))
                .orElseGet(() -> seating.open(
                        room,
                        table.rematch(dealer.newSecret(), Dealer.seatFor(call), busy),
                        last.game().party().pace()));
    }
}
