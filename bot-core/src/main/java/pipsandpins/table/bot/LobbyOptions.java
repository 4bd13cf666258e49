package pipsandpins.table.bot;

import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.HintUse;
import pipsandpins.table.OwnTables;
import pipsandpins.table.Pace;
import pipsandpins.table.Table;
import pipsandpins.table.TableControls;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.board.TableButtons;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;

/** What the host can change until the first throw.  */
record LobbyOptions(TableActions actions) {

    Command command() {
        return new ButtonCommand(TableButtons.OPTIONS, Declaration.Access.PERSON, this::press);
    }

    private Reply press(Call call, ButtonData data) {
        Saved<ChannelTable> saved = actions.tables().pressedRunning(call, data);
        ChannelTable channelTable = saved.game();
        Seating.requireHostOrAdmin(call, channelTable);
        if (channelTable.table().started()) {
            throw new Refusal("table.options-fixed");
        }
        TableButtons.LobbyOption option = data.choice(2, TableButtons.LobbyOption.class);
        if (option == TableButtons.LobbyOption.ALL_AT_ONCE
                && actions.games()
                        .named(channelTable.table().game())
                        .allAtOnce()
                        .isEmpty()) {
            throw ButtonData.unknown();
        }
        TableControls controls = switch (option) {
            case HINTS_ON -> channelTable.controls().with(HintUse.ALLOWED);
            case HINTS_OFF -> channelTable.controls().with(HintUse.OFF);
            case NORMAL_PACE, ALL_AT_ONCE, IN_TURNS -> channelTable.controls().with(Pace.NORMAL);
            case SLOW_PACE -> channelTable.controls().with(Pace.SLOW);
        };
        Table table = option == TableButtons.LobbyOption.HINTS_ON || option == TableButtons.LobbyOption.HINTS_OFF
                ? channelTable.table()
                : actions.maker()
                        .computersPlay(OwnTables.switched(
                                channelTable.table(), option == TableButtons.LobbyOption.ALL_AT_ONCE));
        ChannelTable changed =
                channelTable.with(controls).after(table, call.now()).waitingFrom(table, call.now());
        return actions.save(
                call, saved.next(changed), table, new BoardView.Occasion(Reply.Stage.URGENT, false, Optional.empty()));
    }
}
