package pipsandpins.table.bot;

import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.table.TableControls;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.board.TableButtons;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.AtOnce;
import pipsandpins.table.bot.moves.TableActions;

/** Abandons the game: at once for an admin or a lone player, and otherwise when most of those who have moved confirm. */
record ResetCommand(TableActions actions) implements OnOwnBoards {

    @Override
    public Declaration declaration() {
        return Declaration.of("reset", Declaration.Access.ANYONE);
    }

    @Override
    public Reply run(Call call) {
        Saved<ChannelTable> saved = actions.tables().running(call);
        Table table = saved.game().table();
        boolean finished = table.together().isPresent()
                && seat(call, table).filter(table.play()::done).isPresent();
        if (finished && !(call.admin() && saved.game().endCalled())) {
            return new AtOnce(actions).end(call, saved);
        }
        if (decidesAlone(call, table)) {
            return abandon(call, saved);
        }
        voter(call, saved.game());
        return Cancel.orConfirm(
                call,
                Reply.privately(call.words().text("reset.sure")),
                "reset",
                saved.game().id());
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Saved<ChannelTable> saved = actions.tables().pressedRunning(call, data);
        ChannelTable channelTable = saved.game();
        if (data.values().contains(TableButtons.END)) {
            AtOnce boards = new AtOnce(actions);
            Reply board = boards.end(call, saved);
            return data.values().contains(TableButtons.ON_OWN_BOARD)
                    ? boards.page(call, actions.tables().pressed(call, data), "")
                            .andPosting(board)
                    : board;
        }
        if (decidesAlone(call, channelTable.table())) {
            return abandon(call, saved);
        }
        int seat = voter(call, channelTable);
        TableControls controls = channelTable.controls().withVote(seat);
        int lacking = controls.votesLacking(channelTable.table());
        if (lacking == 0) {
            return abandon(call, saved);
        }
        if (controls.equals(channelTable.controls())) {
            throw new Refusal("reset.asked", lacking);
        }
        return actions.save(
                call,
                saved.next(channelTable.with(controls)),
                channelTable.table(),
                BoardView.Occasion.fresh(false, Optional.of(new BoardView.Note("note.wants-reset", seat, lacking))));
    }

    private static Optional<Integer> seat(Call call, Table table) {
        return call.caller().flatMap(user -> table.seatOf(user.id()));
    }

    private static boolean decidesAlone(Call call, Table table) {
        return (seat(call, table).isPresent() && table.people() == 1) || call.admin();
    }

    private static int voter(Call call, ChannelTable channelTable) {
        int seat = seat(call, channelTable.table()).orElseThrow(() -> new Refusal("reset.not-yours"));
        if (!channelTable.controls().voters(channelTable.table()).contains(seat)) {
            throw new Refusal("reset.newcomer");
        }
        return seat;
    }

    /**
     * Ends the game and posts the board as a new message, since the Confirm button's message is private. If the caller
     * is an admin without a seat, nobody gets a loss.
     */
    private Reply abandon(Call call, Saved<ChannelTable> saved) {
        Table before = saved.game().table();
        Optional<Integer> seat = seat(call, before);
        Table table = seat.isPresent() ? saved.game().givenUp(call.now()) : before.abandon();
        return actions.save(
                call,
                saved.next(saved.game().after(table, call.now())),
                table,
                BoardView.Occasion.fresh(false, seat.flatMap(own -> BoardView.Note.about("note.reset", own))));
    }
}
