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
import pipsandpins.table.Play;
import pipsandpins.table.Table;
import pipsandpins.table.Together;
import pipsandpins.table.bot.board.BoardView;
import pipsandpins.table.bot.board.TableButtons;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.moves.Seating;
import pipsandpins.table.bot.moves.TableActions;

/** What the host can change until the first throw. */
record LobbyOptions(TableActions actions) {

    Command command() {
        return new ButtonCommand(TableButtons.OPTIONS, Declaration.Access.PERSON, this::press);
    }

    private Reply press(Call call, ButtonData data) {
        Saved<ChannelTable> saved = actions.tables().pressedRunning(call, data);
        ChannelTable lobby = saved.game();
        Seating.requireHostOrAdmin(call, lobby);
        if (lobby.table().started()) {
            throw new Refusal("table.options-fixed");
        }
        ChannelTable chosen = data.text(2).equals(TableButtons.VARIANT)
                ? withVariant(lobby, data.text(3))
                : with(lobby, data.choice(2, TableButtons.LobbyOption.class));
        Table table = actions.maker().computersPlay(chosen.table());
        return actions.save(
                call,
                saved.next(chosen.after(table, call.now()).waitingFrom(table, call.now())),
                table,
                new BoardView.Occasion(Reply.Stage.URGENT, false, Optional.empty()));
    }

    private ChannelTable with(ChannelTable lobby, TableButtons.LobbyOption option) {
        if (option == TableButtons.LobbyOption.ALL_AT_ONCE
                && actions.games().named(lobby.table().game()).allAtOnce().isEmpty()) {
            throw ButtonData.unknown();
        }
        return switch (option) {
            case HINTS_ON -> lobby.with(lobby.controls().with(HintUse.ALLOWED));
            case HINTS_OFF -> lobby.with(lobby.controls().with(HintUse.OFF));
            case NORMAL_PACE, IN_TURNS -> paced(lobby, Pace.NORMAL, false);
            case SLOW_PACE -> paced(lobby, Pace.SLOW, false);
            case ALL_AT_ONCE -> paced(lobby, Pace.NORMAL, true);
        };
    }

    private static ChannelTable paced(ChannelTable lobby, Pace pace, boolean together) {
        return lobby.with(lobby.controls().with(pace)).with(OwnTables.switched(lobby.table(), together));
    }

    private ChannelTable withVariant(ChannelTable lobby, String key) {
        Table table = lobby.table();
        Play rules = actions.games()
                .find(key)
                .filter(game ->
                        game.family().equals(actions.games().named(table.game()).family()))
                .orElseThrow(ButtonData::unknown)
                .standard();
        return lobby.with(table.switchedTo(key, table.together().isPresent() ? Together.of(rules) : rules));
    }
}
