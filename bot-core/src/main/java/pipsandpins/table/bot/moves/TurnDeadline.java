package pipsandpins.table.bot.moves;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.table.TableControls;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.TurnTime;

/** Acts on a turn whose clock seemed to have run out: reminds the player, ends their turn, or parks the table. */
record TurnDeadline(TableActions actions) {
    /**
     * The least time that a slow turn has left after a restart. It starts over in full only if it ran out during the
     * downtime, or daily restarts would keep it going for ever.
     */
    private static final Duration GRACE = Duration.ofHours(1);

    Optional<Reply> run(Call call, Saved<ChannelTable> saved, Instant upSince) {
        ChannelTable stored = saved.game();
        // A wait that began in the future is from before the system's clock was set back.
        boolean unfair = stored.waitingSince() > call.now().toEpochMilli()
                || (stored.slow()
                        ? stored.due(Duration.ZERO).filter(upSince::isAfter).isPresent()
                        : stored.waitingSince() < upSince.toEpochMilli());
        ChannelTable channelTable = unfair ? stored.waitingFrom(stored.table(), upSince) : stored;
        Duration turnTime = channelTable.turnTime(TurnTime.of(call.settings()));
        Instant earliest = channelTable.slow() ? upSince.plus(GRACE) : upSince;
        Optional<Instant> due =
                TableActions.due(call, channelTable).map(time -> time.isBefore(earliest) ? earliest : time);
        if (due.isEmpty() || due.get().isAfter(call.now())) {
            actions.saveUnshown(call, saved.next(channelTable), due);
            return Optional.empty();
        }
        int seat = channelTable.table().play().scores().turn();
        if (!channelTable.reminded()) {
            Optional<BoardView.Note> reminder = Optional.of(
                    channelTable.slow()
                            ? new BoardView.Note("note.reminder-hours", seat, turnTime.toHours() / 2)
                            : new BoardView.Note("note.reminder", seat, (turnTime.toSeconds() + 1) / 2));
            return Optional.of(actions.save(
                    call,
                    saved.next(channelTable.afterReminder()),
                    channelTable.table(),
                    BoardView.Occasion.fresh(true, reminder)));
        }
        if (!channelTable.controls().present(channelTable.table().peopleSeated())) {
            return Optional.of(park(call, saved));
        }
        Table passed = actions.maker().timeOut(call, channelTable.table());
        if (passed.status() == Table.Status.FORFEITED
                && !channelTable.controls().present(passed.winners())) {
            return Optional.of(park(call, saved));
        }
        TableControls controls = channelTable
                .controls()
                .with(channelTable.controls().breaks().timedOutAt(call.now().toEpochMilli()));

        return Optional.of(actions.save(
                call,
                saved.next(
                        channelTable.with(controls).waitingFrom(actions.maker().computersPlay(passed), call.now())),
                passed,
                BoardView.Occasion.fresh(true, noteIfOut(channelTable.table(), passed))));
    }

    /** Says why the player whose turn has run out is no longer in the game. */
    static Optional<BoardView.Note> noteIfOut(Table before, Table passed) {
        int seat = before.play().scores().turn();
        return Optional.of(new BoardView.Note(
                        before.current().moved() ? "note.out" : "note.dropped", seat, Table.MISSES_ALLOWED))
                .filter(note -> passed.play().scores().out().contains(seat));
    }

    private Reply park(Call call, Saved<ChannelTable> saved) {
        ChannelTable channelTable = saved.game();
        return actions.save(
                call,
                saved.next(channelTable.with(channelTable
                        .controls()
                        .with(channelTable.controls().breaks().park()))),
                channelTable.table(),
                BoardView.Occasion.fresh(false, Optional.empty()));
    }
}
