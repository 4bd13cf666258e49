package pipsandpins.table.bot;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.AtOnce;
import pipsandpins.table.bot.moves.TableActions;

/** Gives up a seat. */
final class LeaveCommand extends TableCommand implements OnOwnBoards {
    LeaveCommand(TableActions actions) {
        super(actions, "leave");
    }

    @Override
    public Reply run(Call call) {
        return leave(call, actions.tables().running(call));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return leave(call, actions.tables().pressedRunning(call, data));
    }

    private Reply leave(Call call, Saved<ChannelTable> saved) {
        Table table = saved.game().table();
        int seat = table.seatOf(call.user().id()).orElseThrow(() -> new Refusal("table.no-seat"));
        if (table.play().done(seat)) {
            throw new Refusal("table.done");
        }
        return new AtOnce(actions)
                .ifOutOfTime(call, saved)
                .orElseGet(() -> actions.change(
                        call, saved, saved.game().leftBy(seat), BoardView.Note.about("note.left", seat)));
    }
}
