package pipsandpins.table.bot.moves;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.table.Move;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;

/** How players' presses reach a table and are answered: {@link InTurns}, or {@link AtOnce}. */
public interface PlayMode {
    /** The table that the caller plays on. They must have a seat. */
    Table played(Call call, Table table);

    /** Makes the caller's move, if they may move. Only then is it asked for. */
    Reply move(Call call, Saved<ChannelTable> saved, Function<GameInPlay<?>, Move> choice);

    /** Saves the {@link #played} table after a tap on a die. */
    Reply tapped(Call call, Saved<ChannelTable> saved, Table played);

    /** Saves the {@link #played} table after an undo. */
    Reply takenBack(Call call, Saved<ChannelTable> saved, Table played);

    /** Shows the caller's board with that {@linkplain ShownTable#page page} of buttons. */
    Reply page(Call call, Saved<ChannelTable> saved, String name);

    /** Saves the table with the caller newly seated, and the tables that they have got up from. */
    Reply joined(Call call, Saved<ChannelTable> saved, Table table, List<Saved<ChannelTable>> left);

    /** Acts on a table whose clock seemed to have run out, and gives what to post. */
    Optional<Reply> deadline(Call call, Saved<ChannelTable> saved, Instant upSince);
}
