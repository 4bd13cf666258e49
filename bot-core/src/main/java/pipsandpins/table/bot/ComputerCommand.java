package pipsandpins.table.bot;

import java.util.Map;
import java.util.stream.IntStream;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.table.Level;
import pipsandpins.table.Pace;
import pipsandpins.table.Seat;
import pipsandpins.table.Table;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.table.bot.moves.ChannelTables;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;

/** Seats a computer player, opening a table if the caller has none. */
final class ComputerCommand extends TableCommand implements OnOwnBoards {
    ComputerCommand(TableActions actions) {
        super(
                actions,
                "computer",
                Option.choice("level", Level.values(), Map.of("hard", "perfect", "medium", "normal")));
    }

    @Override
    public Reply run(Call call) {
        Level level = call.arguments().choice("level", Level.class).orElse(Level.NORMAL);
        ChannelTables here = actions.tables().inChannel(call);
        TableGame<?> game = actions.games().usual(call.settings());
        return here.own()
                .filter(own -> !own.game().abandoned(call.now()))
                .map(own -> seat(call, own, level))
                .orElseGet(() -> seating.open(
                        here,
                        Seating.newTable(call, game, game.standard()).join(Seat.computer(1, level)),
                        Pace.NORMAL));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        return seat(call, actions.tables().pressedRunning(call, data), Level.NORMAL);
    }

    private Reply seat(Call call, Saved<ChannelTable> saved, Level level) {
        Table table = saved.game().table();
        Seating.requireHostOrAdmin(call, saved.game());
        Seat computer = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> Seat.computer(number, level))
                .filter(seat ->
                        table.seats().stream().noneMatch(taken -> taken.id().equals(seat.id())))
                .findFirst()
                .orElseThrow();
        table.objectionToJoin(computer.id()).ifPresent(objection -> {
            throw seating.refusal(call, table, objection);
        });
        return actions.change(
                call,
                saved,
                table.join(computer),
                BoardView.Note.about("note.joined", table.seats().size()));
    }
}
