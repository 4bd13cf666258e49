package pipsandpins.table.bot;

import java.util.HashSet;
import java.util.Set;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.HintUse;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.ChannelTables;
import pipsandpins.table.bot.moves.KeptOut;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;

/** Starts a rematch. */
final class AgainCommand extends TableCommand {
    AgainCommand(TableActions actions) {
        super(actions, "again");
    }

    @Override
    public Reply run(Call call) {
        return rematch(
                call,
                actions.tables()
                        .finished(call)
                        .findFirst()
                        .orElseThrow(() -> new Refusal(
                                actions.tables().inChannel(call).tables().isEmpty()
                                        ? "table.no-game"
                                        : "table.still-running")));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return rematch(call, actions.tables().pressed(call, data));
    }

    private Reply rematch(Call call, Saved<ChannelTable> last) {
        ChannelTables here = actions.tables().inChannel(call, last.channel());
        if (here.own().filter(own -> !own.game().idle(call.now())).isPresent()) {
            throw new Refusal(call.pressed() ? "table.seated" : "table.still-running");
        }
        Table table = last.game().table();
        Set<String> absent = new HashSet<>(here.busy());
        table.seats().stream()
                .map(Seat::id)
                .filter(id -> KeptOut.holds(call, id))
                .forEach(absent::add);
        if (table.together().isPresent()) {
            // Everyone else takes their seat by pressing Play.
            table.playing().stream()
                    .filter(seat ->
                            seat.person() && !seat.id().equals(call.user().id()))
                    .forEach(seat -> absent.add(seat.id()));
        }
        // Whoever presses after the rematch has begun wants to be in it.
        return here.inviting()
                .filter(other -> other.game().table().game().equals(table.game())
                        && table.playing().stream()
                                .anyMatch(seat -> seat.person()
                                        && other.game()
                                                .table()
                                                .seatOf(seat.id())
                                                .isPresent()))
                .map(begun -> seating.join(call, begun))
                .orElseGet(() -> seating.open(
                        here,
                        table.rematch(Seating.newSecret(), Seating.seatFor(call), absent),
                        last.game().controls().pace(),
                        new HintUse(last.game().controls().hints().allowed(), Set.of())));
    }
}
