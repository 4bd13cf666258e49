package pipsandpins.commands.table;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Level;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;

/** Seats a computer player, opening a table if there is none. */
final class ComputerCommand extends TableCommand {
    ComputerCommand(Dealer dealer) {
        super(
                dealer,
                "computer",
                Option.choice("level", Level.values(), Map.of("hard", "perfect", "medium", "normal")));
    }

    @Override
    public Reply run(Call call) {
        Level level = call.arguments().choice("level", Level.class).orElse(Level.NORMAL);
        Optional<Saved<Sitting>> latest = dealer.tables.latest(call);
        if (latest.isPresent() && latest.get().game().running()) {
            return seat(call, latest.get(), level);
        }
        return dealer.open(call, latest, dealer.defaultTable(call).join(Seat.computer(1, level)));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return seat(call, dealer.tables.pressedRunning(call, data), Level.NORMAL);
    }

    private Reply seat(Call call, Saved<Sitting> saved, Level level) {
        Table table = saved.game().table();
        Dealer.seatOf(call, table);
        Seat computer = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> Seat.computer(number, level))
                .filter(seat -> table.seatOf(seat.id()).isEmpty())
                .findFirst()
                .orElseThrow();
        return JoinCommand.seat(dealer, call, saved, computer);
    }
}
