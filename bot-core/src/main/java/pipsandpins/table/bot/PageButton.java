package pipsandpins.table.bot;

import pipsandpins.chat.Declaration;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.Command;
import pipsandpins.game.ShownTable;
import pipsandpins.store.Saved;
import pipsandpins.store.Sitting;

/** Turns the player to move to another page of a game's own buttons. */
record PageButton(TableActions actions) {
    Command command() {
        return new ButtonCommand(ShownTable.PAGE, Declaration.Access.PERSON, (call, data) -> {
            Saved<Sitting> saved = actions.tables.pressedRunning(call, data);
            return actions.resume(call, saved).orElseGet(() -> {
                actions.requireThrow(call, saved, data.number(2));
                MoveMaker.requireCallersTurn(call, actions.seenBy(call, saved));
                return actions.moves(saved).page(call, saved, data.text(3));
            });
        });
    }
}
