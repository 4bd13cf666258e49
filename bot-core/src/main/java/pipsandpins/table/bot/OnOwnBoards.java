package pipsandpins.table.bot;

import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.store.PrivateBoard;
import pipsandpins.table.bot.moves.TableActions;

/** A command that, typed in a player's own chat, is about the group's table behind their board there. */
interface OnOwnBoards extends Command {
    TableActions actions();

    @Override
    default boolean playsOn(Call call, PrivateBoard board) {
        return actions().tables().behind(call, board).isPresent();
    }
}
