package pipsandpins.table.bot;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.moves.TableActions;

/** The button that shows a player what the game hides from the others. */
record Peek(TableActions actions) {
    Command command() {
        return new ButtonCommand(ShownTable.PEEK, Declaration.Access.PERSON, this::press);
    }

    private Reply press(Call call, ButtonData data) {
        Saved<ChannelTable> saved = actions.tables().pressedRunning(call, data);
        Table table = saved.game().table();
        if (table.seatOf(call.callerId()).isEmpty()) {
            throw new Refusal("table.no-seat");
        }
        List<Block> blocks = actions.games()
                .of(table)
                .view(new ShownTable(saved, call.words()).seenBy(call.callerId()))
                .glimpse();
        if (blocks.isEmpty()) {
            throw ButtonData.unknown();
        }
        Reply glimpse = Reply.of(Reply.Simply.GLIMPSE, blocks);
        return actions.resume(call, saved).map(glimpse::andPosting).orElse(glimpse);
    }
}
