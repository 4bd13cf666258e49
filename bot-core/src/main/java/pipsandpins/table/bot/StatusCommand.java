package pipsandpins.table.bot;

import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Weight;

/** Posts the board again. Its buttons show more of a board, and change nothing. */
record StatusCommand(TableActions actions) implements Command {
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
        return actions.tables
                .inChannel(call)
                .atHand()
                .filter(saved -> saved.game().abandoned(call.now())
                        && (actions.tables.inChannel(call).own().isPresent() || call.admin()))
                .map(saved -> actions.save(
                        call,
                        saved.next(saved.game().after(saved.game().table(), call.now())),
                        saved.game().table(),
                        BoardView.Occasion.fresh(true, Optional.empty())))
                .orElseGet(() -> actions.show(call));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Show show = data.choice(2, Show.class);
        if (show == Show.DETAILS) {
            call.needs(Weight.HEAVY);
            return actions.view(call, actions.tables.pressed(call, data)).details();
        }
        return actions.view(call, actions.tables.pressedRunning(call, data)).unfolded(show == Show.MORE);
    }
}
