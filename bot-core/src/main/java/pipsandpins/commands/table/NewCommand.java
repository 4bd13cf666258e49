package pipsandpins.commands.table;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.dice100.Rules;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;
import pipsandpins.table.Play;
import pipsandpins.table.Table;

/** Opens a table. */
final class NewCommand extends TableCommand {
    private static final Duration IDLE = Duration.ofMinutes(15);

    NewCommand(Dealer dealer) {
        super(
                dealer,
                "new",
                GameKind.option(false),
                Option.number("dice", 1, Rules.MAX_DICE),
                Option.number("goal", Rules.MIN_GOAL, Rules.MAX_GOAL));
    }

    @Override
    public Reply run(Call call) {
        GameKind kind = GameKind.named(
                call.arguments().text("game").orElse(call.settings().game()));
        Play rules =
                kind.rules(call.arguments().number("dice"), call.arguments().number("goal"), call.words());
        Optional<Saved<Sitting>> old = dealer.latest(call);
        if (old.isPresent() && !replaceable(old.get().game(), call)) {
            throw new Refusal("table.busy", IDLE.toMinutes());
        }
        return dealer.open(call, old, dealer.newTable(call, kind, rules));
    }

    private static boolean replaceable(Sitting sitting, Call call) {
        Table table = sitting.table();
        boolean changeOfMind = !table.started()
                && table.people() == 1
                && table.seatOf(call.user().id()).isPresent();
        return !table.running()
                || changeOfMind
                || !call.now().isBefore(Instant.ofEpochMilli(sitting.touched()).plus(IDLE));
    }
}
