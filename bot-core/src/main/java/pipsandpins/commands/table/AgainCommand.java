package pipsandpins.commands.table;

import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;

/** Starts a rematch. */
final class AgainCommand extends TableCommand {
    AgainCommand(Dealer dealer) {
        super(dealer, "again");
    }

    @Override
    public Reply run(Call call) {
        return rematch(call, dealer.tables.latest(call).orElseThrow(() -> new Refusal("table.no-game")));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return rematch(call, dealer.tables.pressed(call, data));
    }

    private Reply rematch(Call call, Saved<Sitting> last) {
        if (dealer.tables
                .read(call, games -> games.in(last.channel()))
                .filter(latest -> latest.game().running())
                .isPresent()) {
            throw new Refusal("table.still-running");
        }
        return dealer.open(
                call, Optional.of(last), last.game().table().rematch(dealer.newSecret(), Dealer.seatFor(call)));
    }
}
