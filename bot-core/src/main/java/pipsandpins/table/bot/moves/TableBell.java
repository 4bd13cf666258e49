package pipsandpins.table.bot.moves;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.people.Bell;
import pipsandpins.people.OptIn;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.table.bot.board.TableButtons;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Mentions those who have asked to hear of new tables in a channel. */
public final class TableBell {
    public static final Command COMMAND = new ButtonCommand(
            TableButtons.BELL,
            Declaration.Access.PERSON,
            (call, data) -> in(call.channel()).toggle(call, Change.NONE));

    private static final Duration APART = Duration.ofHours(3);

    /** The message that follows a new table's board, and what must be saved with the table. */
    record Ring(Optional<Reply> message, Change saving) {}

    private TableBell() {}

    static Ring forNew(Call call, Saved<ChannelTable> saved) {
        Bell bell = in(saved.channel());
        Table table = saved.game().table();
        List<User> away = bell.listeners(call, player -> table.seatOf(player).isPresent());
        Instant quietSince = call.now().minus(APART);
        if (away.isEmpty() || bell.rungAfter(call, quietSince)) {
            return new Ring(Optional.empty(), Change.NONE);
        }
        Words words = call.words();
        Text text = words.text("bell.table.rings", Names.quote(call.user().name()), words.text("game." + table.game()));
        return new Ring(
                Optional.of(Bell.message(saved.channel(), text, away).withButton(TableButtons.bell(words))),
                bell.ringing(quietSince, call.now()));
    }

    private static Bell in(Channel channel) {
        return new Bell(new OptIn("table", channel));
    }
}
