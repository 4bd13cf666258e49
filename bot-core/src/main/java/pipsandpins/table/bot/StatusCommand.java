package pipsandpins.table.bot;

import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Weight;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.board.TableButtons.Show;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.TableActions;
import pipsandpins.table.bot.moves.TurnBoards;

/** Posts the board again. Its buttons show more of a board, and change nothing but to end a break. */
record StatusCommand(TableActions actions) implements OnOwnBoards {

    @Override
    public Declaration declaration() {
        return Declaration.of("status", Declaration.Access.ANYONE).asFavourite();
    }

    @Override
    public Weight weight(ButtonData pressed) {
        return Stream.of(Show.DETAILS, Show.SHEET).map(Show::name).anyMatch(pressed.values()::contains)
                ? Weight.HEAVY
                : Weight.LIGHT;
    }

    @Override
    public Reply run(Call call) {
        // Asking for one's own game is the way to pick it up again after days.
        return actions.tables()
                .inChannel(call)
                .atHand()
                .filter(saved -> saved.game().abandoned(call.now())
                        && (actions.tables().inChannel(call).own().isPresent() || call.admin()))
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
        if (show == Show.DETAILS || show == Show.SHEET) {
            Saved<ChannelTable> saved = actions.tables().pressed(call, data);
            return show == Show.DETAILS
                    ? actions.pages(call, saved).details()
                    : actions.pages(call, saved.game().running() ? actions.played(call, saved) : saved)
                            .sheet();
        }
        Saved<ChannelTable> saved = actions.tables().pressedRunning(call, data);
        Table table = saved.game().table();
        // Unfolding hides the moves of whoever is to play, so only they may do it to the board that all see.
        boolean onTheBoard = !table.started()
                || (table.together().isEmpty()
                        && table.seatOf(call.callerId()).filter(table::toMove).isPresent());
        return actions.resume(call, saved).orElseGet(() -> {
            if (call.privateBoard().isPresent()) {
                return new TurnBoards(actions).shown(call, saved, "", show == Show.MORE);
            }
            return onTheBoard
                    ? actions.view(call, saved).unfolded(show == Show.MORE)
                    : actions.view(call, saved).menu();
        });
    }
}
