package pipsandpins.commands.table;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.game.TableGame;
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
                declared(
                                "new",
                                SharedOptions.merged(Stream.concat(
                                        Stream.of(TableBoards.option(dealer.games)),
                                        dealer.games.all().stream().flatMap(game -> game.options().stream()))))
                        .asFavourite());
    }

    @Override
    public Reply run(Call call) {
        TableGame game = call.arguments()
                .text("game")
                .map(dealer.games::named)
                .orElseGet(() -> dealer.games.usual(call.settings()));
        SharedOptions.refuseStray(call, game, game.options());
        return open(call, game, game.start(call.arguments(), call.words()));
    }

    /** A game's button on the first screen. */
    @Override
    public Reply press(Call call, ButtonData data) {
        TableGame game = dealer.games.named(
                TableBoards.option(dealer.games).accept(data.text(0)).orElseThrow(ButtonData::unknown));
        return open(call, game, game.standard());
    }

    private Reply open(Call call, TableGame game, Play rules) {
        Optional<Saved<Sitting>> old = dealer.tables.latest(call);
        if (old.isPresent() && !replaceable(old.get().game(), call)) {
            throw new Refusal("table.busy", IDLE.toMinutes());
        }
        return dealer.open(call, old, dealer.newTable(call, game, rules));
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
