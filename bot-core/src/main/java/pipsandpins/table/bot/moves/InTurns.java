package pipsandpins.table.bot.moves;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.Move;
import pipsandpins.table.Table;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.TurnTime;

/** The {@link PlayMode} where players take turns, on the group's board or on their {@link TurnBoards}. */
record InTurns(TableActions actions) implements PlayMode {
    @Override
    public Table played(Call call, Table table) {
        return table;
    }

    @Override
    public Reply move(Call call, Saved<ChannelTable> saved, Function<GameInPlay<?>, Move> choice) {
        if (call.privateBoard().isPresent() && !TurnBoards.hasCaller(call, saved.game())) {
            throw new Refusal("own-board.none");
        }
        Table table = saved.game().table();
        if (saved.game().parked() && !table.toMove(Seating.seatOf(call, table))) {
            return actions.resume(call, saved).orElseThrow();
        }
        if (!overdue(call, saved.game())) {
            return actions.change(call, saved, actions.maker().play(call, table, choice), Optional.empty());
        }
        Table passed = actions.maker().computersPlay(actions.maker().timeOut(call, table));
        try {
            // A move that answers dice or a bid would now answer ones that its presser has not seen.
            passed = passed.running() && !passed.play().midTurn()
                    ? actions.maker().play(call, passed, choice)
                    : passed;
        } catch (Refusal notTheirs) {
            // The late turn has ended even though the presser may not move, and the board shows whose turn it is now.
        }
        return actions.change(call, saved, passed, TurnDeadline.noteIfOut(table, passed));
    }

    /**
     * Where the bot cannot post, no timer runs. A turn that is over time ends when another player presses, and the
     * late player's own press is still in time.
     */
    private static boolean overdue(Call call, ChannelTable channelTable) {
        Table table = channelTable.table();
        return call.outsider()
                && !table.current().id().equals(call.user().id())
                && table.seatOf(call.user().id()).isPresent()
                && channelTable
                        .afterReminder()
                        .due(TurnTime.of(call.settings()))
                        .filter(due -> !due.isAfter(call.now()))
                        .isPresent();
    }

    @Override
    public Reply tapped(Call call, Saved<ChannelTable> saved, Table played) {
        return actions.save(
                call,
                saved.next(TableActions.heard(call, saved.game(), played)),
                played,
                new BoardView.Occasion(TableActions.withinATurn(call, Reply.Stage.SELECTION), false, Optional.empty()));
    }

    @Override
    public Reply takenBack(Call call, Saved<ChannelTable> saved, Table played) {
        return actions.change(call, saved, played, BoardView.Note.about("note.undone", Seating.seatOf(call, played)));
    }

    @Override
    public Reply page(Call call, Saved<ChannelTable> saved, String name) {
        return call.privateBoard().isPresent()
                ? new TurnBoards(actions).shown(call, saved, name, false)
                : actions.view(call, saved, name).unfolded(false);
    }

    @Override
    public Reply joined(Call call, Saved<ChannelTable> saved, Table table, List<Saved<ChannelTable>> left) {
        return actions.change(
                call,
                TurnBoards.openedForRegulars(call, saved, table),
                table,
                BoardView.Note.about("note.joined", Seating.seatOf(call, table)),
                left);
    }

    @Override
    public Optional<Reply> deadline(Call call, Saved<ChannelTable> saved, Instant upSince) {
        return new TurnDeadline(actions).run(call, saved, upSince);
    }
}
