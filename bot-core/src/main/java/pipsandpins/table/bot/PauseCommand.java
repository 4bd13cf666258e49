package pipsandpins.table.bot;

import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.board.TableButtons;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;

/** Parks the table on purpose, once a game for each player. */
final class PauseCommand extends TableCommand implements OnOwnBoards {

    PauseCommand(TableActions actions) {
        super(actions, "pause");
    }

    @Override
    public Reply run(Call call) {
        return pause(call, actions.tables().running(call));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Saved<ChannelTable> saved = actions.tables().pressedRunning(call, data);
        if (!data.values().contains(TableButtons.RESUME)) {
            return pause(call, saved);
        }
        Seating.seatOf(call, saved.game().table());
        return actions.resume(call, saved)
                .orElseGet(() -> actions.view(call, saved).unfolded(false));
    }

    private Reply pause(Call call, Saved<ChannelTable> saved) {
        ChannelTable channelTable = saved.game();
        int seat = channelTable.table().seatOf(call.user().id()).orElseThrow(() -> new Refusal("table.no-seat"));
        if (channelTable.table().together().isPresent()) {
            throw new Refusal("together.no-pause");
        }
        if (channelTable.parked()) {
            throw new Refusal("pause.already");
        }
        if (channelTable.controls().breaks().paused().contains(seat)) {
            throw new Refusal("pause.used");
        }
        ChannelTable heard =
                channelTable.after(channelTable.table(), call.now()).hearing(seat, call.now());
        return actions.save(
                call,
                saved.next(heard.with(
                        heard.controls().with(heard.controls().breaks().pausedBy(seat)))),
                channelTable.table(),
                new BoardView.Occasion(Reply.Stage.URGENT, false, BoardView.Note.about("note.paused", seat)));
    }
}
