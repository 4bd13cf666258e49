package pipsandpins.table.bot;

import pipsandpins.chat.Declaration;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.Command;
import pipsandpins.store.Saved;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.moves.MoveMaker;
import pipsandpins.table.bot.moves.TableActions;

/** Turns the player to move to another page of a game's own buttons. */
record PageButton(TableActions actions) {
    Command command() {
        return new ButtonCommand(ShownTable.PAGE, Declaration.Access.PERSON, (call, data) -> {
            Saved<ChannelTable> saved = actions.tables().pressedRunning(call, data);
            return actions.resume(call, saved).orElseGet(() -> {
                actions.requireThrow(call, saved, data.number(2));
                MoveMaker.requireCallersTurn(call, actions.seenBy(call, saved));
                return actions.mode(saved).page(call, saved, data.text(3));
            });
        });
    }
}
