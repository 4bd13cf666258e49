package pipsandpins.commands.table;

import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Weight;

/** Posts the board again. Its buttons show more of a board, and change nothing. */
record StatusCommand(Dealer dealer) implements Command {
    enum Show {
        MORE,
        LESS,
        DETAILS
    }

    @Override
    public Declaration declaration() {
        return Declaration.of("status", Declaration.Access.ANYONE).asFavourite();
    }

    @Override
    public Reply run(Call call) {
        // Asking for one's own game is the way to pick it up again after days.
        return dealer.tables
                .room(call)
                .atHand()
                .filter(saved -> saved.game().abandoned(call.now())
                        && (dealer.tables.room(call).own().isPresent() || call.admin()))
                .map(saved -> dealer.save(
                        call,
                        saved.next(saved.game().after(saved.game().table(), call.now())),
                        saved.game().table(),
                        BoardView.Occasion.fresh(true, Optional.empty())))
                .orElseGet(() -> dealer.show(call));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Show show = data.choice(2, Show.class);
        if (show == Show.DETAILS) {
            call.needs(Weight.HEAVY);
            return dealer.view(call, dealer.tables.pressed(call, data)).details();
        }
        return dealer.view(call, dealer.tables.pressedRunning(call, data)).unfolded(show == Show.MORE);
    }
}
