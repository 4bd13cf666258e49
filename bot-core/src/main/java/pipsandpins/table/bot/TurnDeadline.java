package pipsandpins.table.bot;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Party;
import pipsandpins.table.Table;

/** Acts on a turn whose clock seemed to have run out: reminds the player, ends their turn, or parks the table. */
record TurnDeadline(TableActions actions) {
    /**
     * The least time that a slow turn has left after a restart. It starts over in full only if it ran out during the
     * downtime, or daily restarts would keep it going for ever.
     */
    private static final Duration GRACE = Duration.ofHours(1);

    Optional<Reply> run(Call call, Saved<Sitting> saved, Instant upSince) {
        Sitting stored = saved.game();
        // A wait that began in the future is from before the system's clock was set back.
        boolean unfair = stored.waitingSince() > call.now().toEpochMilli()
                || (stored.slow()
                        ? stored.due(Duration.ZERO).filter(upSince::isAfter).isPresent()
                        : stored.waitingSince() < upSince.toEpochMilli());
        Sitting sitting = unfair ? stored.waitingFrom(stored.table(), upSince) : stored;
        Duration turnTime = sitting.turnTime(call.settings().turnTime());
        Instant earliest = sitting.slow() ? upSince.plus(GRACE) : upSince;
        Optional<Instant> due = TableActions.due(call, sitting).map(time -> time.isBefore(earliest) ? earliest : time);
        if (due.isEmpty() || due.get().isAfter(call.now())) {
            actions.saveUnshown(call, saved.next(sitting), due);
            return Optional.empty();
        }
        int seat = sitting.table().play().scores().turn();
        if (!sitting.reminded()) {
            Optional<BoardView.Note> reminder = Optional.of(
                    sitting.slow()
                            ? new BoardView.Note("note.reminder-hours", seat, turnTime.toHours() / 2)
                            : new BoardView.Note("note.reminder", seat, (turnTime.toSeconds() + 1) / 2));
            return Optional.of(actions.save(
                    call,
                    saved.next(sitting.afterReminder()),
                    sitting.table(),
                    BoardView.Occasion.fresh(true, reminder)));
        }
        if (!sitting.party().present(sitting.table().peopleSeated())) {
            return Optional.of(park(call, saved));
        }
        Table passed = actions.maker.timeOut(call, sitting.table());
        if (passed.status() == Table.Status.FORFEITED && !sitting.party().present(passed.winners())) {
            return Optional.of(park(call, saved));
        }
        Party party = sitting.party()
                .with(sitting.party().breaks().timedOutAt(call.now().toEpochMilli()));

        return Optional.of(actions.save(
                call,
                saved.next(sitting.with(party).waitingFrom(actions.maker.computersPlay(passed), call.now())),
                passed,
                BoardView.Occasion.fresh(true, noteIfOut(sitting.table(), passed))));
    }

    /** Says why the player whose turn has run out is no longer in the game. */
    static Optional<BoardView.Note> noteIfOut(Table before, Table passed) {
        int seat = before.play().scores().turn();
        return Optional.of(new BoardView.Note(
                        before.current().moved() ? "note.out" : "note.dropped", seat, Table.MISSES_ALLOWED))
                .filter(note -> passed.play().scores().out().contains(seat));
    }

    private Reply park(Call call, Saved<Sitting> saved) {
        Sitting sitting = saved.game();
        return actions.save(
                call,
                saved.next(sitting.with(
                        sitting.party().with(sitting.party().breaks().park()))),
                sitting.table(),
                BoardView.Occasion.fresh(false, Optional.empty()));
    }
}
