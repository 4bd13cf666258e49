package pipsandpins.table.bot.board;

import java.util.ArrayList;
import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** One player's private board at a table where everyone plays at once. It is in their own language. */
public final class OwnBoardView {
    private final ShownTable whole;
    private final ShownTable shown;
    private final GameView game;
    private final Table own;
    private final Words words;
    private final boolean hints;

    /** {@code played} is the same channel table with the player's own table in it. */
    public OwnBoardView(
            GameList games, Saved<ChannelTable> saved, Saved<ChannelTable> played, Words words, String page) {
        this.words = words;
        whole = new ShownTable(saved, words);
        shown = new ShownTable(played, words).onPage(page);
        own = shown.table();
        game = games.of(own).view(shown);
        hints = saved.game().controls().hints().allowed();
    }

    public Reply reply() {
        List<Block> blocks = new ArrayList<>(List.of(Block.heading(game.heading())));
        blocks.addAll(game.scores());
        Turn latest = own.play().latest();
        if (!latest.hands().isEmpty()) {
            blocks.addAll(game.dice(latest));
        }
        blocks.add(Block.paragraph(latest.hands().isEmpty() ? Text.EMPTY : game.line(latest), prompt()));
        return Reply.of(Reply.Simply.OWN_BOARD, blocks).withRows(buttons());
    }

    private Text prompt() {
        if (!own.running()) {
            return Ending.winners(whole, () -> game.finishedAlone(0));
        }
        return own.play().over()
                ? words.text("together.finished", own.play().scores().best())
                : game.prompt(Text.of(Text.Style.BOLD, shown.names().full(0)));
    }

    private List<List<Button>> buttons() {
        if (!own.running()) {
            return List.of();
        }
        List<Button> more = new ArrayList<>();
        own.turnToTakeBack().ifPresent(turn -> more.add(TableButtons.undo(shown, turn)));
        if (game.hasSheet()) {
            more.add(shown.button(words.plain("button.sheet"), "status", TableButtons.Show.SHEET));
        }
        if (own.play().over()) {
            return List.of(more);
        }
        if (hints) {
            more.add(TableButtons.hint(shown));
        }
        return BoardButtons.besideRoll(game.buttons(), more);
    }
}
