package pipsandpins.commands.table;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Table;

/** Acts on a turn whose clock seemed to have run out: reminds the player, or ends their turn. */
record TurnDeadline(Dealer dealer) {
    Optional<Reply> run(Call call, Saved<Sitting> saved, Instant upSince) {
        Sitting stored = saved.game();
        // A wait that began in the future is from before the system's clock was set back.
        boolean unfair = stored.waitingSince() < upSince.toEpochMilli()
                || stored.waitingSince() > call.now().toEpochMilli();
        Sitting sitting = unfair ? stored.waitingFrom(stored.table(), upSince) : stored;
        Duration turnTime = call.settings().turnTime();
        Optional<Instant> due = Dealer.due(call, sitting);
        if (due.isEmpty() || due.get().isAfter(call.now())) {
            call.save(dealer.tables.saving(saved.next(sitting), due));
            return Optional.empty();
        }
        int seat = sitting.table().play().scores().turn();
        if (!sitting.reminded()) {
            Optional<BoardView.Note> reminder =
                    Optional.of(new BoardView.Note("note.reminder", seat, (turnTime.toSeconds() + 1) / 2));
            return Optional.of(dealer.save(
                    call,
                    saved.next(sitting.afterReminder()),
                    sitting.table(),
                    BoardView.Occasion.fresh(true, reminder)));
        }
        Table passed = dealer.timeOut(call, sitting.table());
        Optional<BoardView.Note> out = Optional.of(new BoardView.Note("note.out", seat, Table.MISSES_ALLOWED))
                .filter(note -> passed.play().scores().out().contains(seat));
        return Optional.of(dealer.save(
                call,
                saved.next(sitting.waitingFrom(dealer.computersPlay(passed), call.now())),
                passed,
                BoardView.Occasion.fresh(true, out)));
    }
}
