package pipsandpins.commands.table;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pipsandpins.chat.Reply;
import pipsandpins.dice.DiceSource;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.store.Store;
import pipsandpins.table.Table;

/** The dice feature as the rest of the bot sees it: its commands, its turn clock, and erasing a player. */
public final class DiceTable {
    private final Solvers solvers = new Solvers();
    private final DiceSource dice;
    private final Dealer dealer;

    public DiceTable(DiceSource dice) {
        this.dice = dice;
        dealer = new Dealer(dice, solvers);
    }

    public List<Command> commands() {
        return List.of(
                new NewCommand(dealer),
                new RollCommand(dealer),
                new HoldCommand(dealer),
                new JoinCommand(dealer),
                new LeaveCommand(dealer),
                new StatusCommand(dealer),
                new ComputerCommand(dealer),
                new HintCommand(dealer, solvers),
                new ResetCommand(dealer),
                new AgainCommand(dealer),
                new VerifyCommand(dice));
    }

    /**
     * Acts on a turn whose clock seemed to have run out, and returns the board to post, if any.
     *
     * @param upSince since when players have been able to reach the bot; earlier waiting does not count
     */
    public Optional<Reply> clockRanOut(Call call, Instant upSince) {
        Optional<Saved<Sitting>> latest = dealer.latest(call);
        if (latest.isEmpty()) {
            return Optional.empty();
        }
        Saved<Sitting> saved = latest.get();
        Sitting sitting = sitting(saved, upSince);
        Duration turnTime = call.settings().turnTime();
        Optional<Instant> due = sitting.due(turnTime);
        if (due.isEmpty() || due.get().isAfter(call.now())) {
            call.write(store -> store.tables().save(saved.next(sitting), due));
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
                    new BoardView.Occasion(true, true, reminder)));
        }
        Table passed = sitting.table().timeOut();
        Optional<BoardView.Note> out = Optional.of(new BoardView.Note("note.out", seat, Table.MISSES_ALLOWED))
                .filter(note -> passed.play().scores().out().contains(seat));
        return Optional.of(dealer.save(
                call,
                saved.next(sitting.waitingFrom(dealer.computersPlay(passed), call.now())),
                passed,
                new BoardView.Occasion(true, true, out)));
    }

    private static Sitting sitting(Saved<Sitting> saved, Instant upSince) {
        Sitting stored = saved.game();
        return stored.waitingSince() < upSince.toEpochMilli() ? stored.waitingFrom(stored.table(), upSince) : stored;
    }

    /** The write that takes a player's name and id out of every table on the caller's platform. */
    public Consumer<Store> forgetting(Call call, String player) {
        Consumer<Store> all = store -> {};
        for (Saved<Sitting> saved :
                call.read(store -> store.tables().mentioning(call.server().platform(), player))) {
            Table before = saved.game().table();
            Table table = dealer.computersPlay(before.forget(player));
            Saved<Sitting> next = saved.next(saved.game().waitingFrom(table, call.now()));
            // Another server's turn time is not known here. Due at once, its own clock sets that right.
            all = all.andThen(
                    before.running()
                            ? Dealer.saving(next, Optional.of(call.now()), call.now())
                            : store -> store.tables().save(next, Optional.empty()));
        }
        return all;
    }
}
