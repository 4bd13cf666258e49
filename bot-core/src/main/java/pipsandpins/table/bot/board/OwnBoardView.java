package pipsandpins.table.bot.board;

import java.util.ArrayList;
import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** One player's private board at a table where everyone plays at once. */
public final class OwnBoardView {
    private final ChannelTable channelTable;
    private final ShownTable whole;
    private final GameInPlay<?> wholeGame;
    private final ProgressView progress;
    private final ShownTable shown;
    private final GameView game;
    private final Table own;
    private final Words words;

    /** {@code played} is the same channel table with the player's own table in it. */
    public OwnBoardView(
            Call call,
            GameList games,
            Saved<ChannelTable> saved,
            Saved<ChannelTable> played,
            String page,
            Words words) {
        this.words = words;
        channelTable = saved.game();
        whole = new ShownTable(saved, words);
        wholeGame = games.of(whole.table());
        progress = new ProgressView(
                channelTable, whole, wholeGame.game(), call.settings().zone());
        shown = new ShownTable(played, words).onPage(page);
        own = shown.table();
        game = games.of(own).view(shown);
    }

    public Reply reply() {
        return !own.running() ? result() : own.play().over() ? waiting() : playing();
    }

    private Reply playing() {
        List<Button> more = undoAndSheet();
        if (channelTable.controls().hints().allowed()) {
            more.add(TableButtons.hint(shown, wholeGame));
        }
        return board(
                        game.scores(),
                        Text.lines(
                                game.prompt(
                                        Text.of(Text.Style.BOLD, shown.names().full(0))),
                                game.choices()))
                .withRows(BoardButtons.besideRoll(game.buttons(), more));
    }

    private Reply waiting() {
        return board(
                        List.of(progress.progress()),
                        Text.lines(
                                words.text(
                                        "together.finished", own.play().scores().best()),
                                progress.closing()))
                .withRow(undoAndSheet())
                .withRow(List.of(
                        whole.button(words.plain("button.result"), "join").as(Button.Style.MAIN),
                        whole.button(words.plain("button.end"), "reset", TableButtons.END, TableButtons.ON_OWN_BOARD)));
    }

    private Reply result() {
        GameView all = wholeGame.view(whole);
        return Reply.of(Reply.Simply.OWN_BOARD, List.of(Block.heading(all.heading())))
                .withAll(all.scores())
                .withLine(Ending.winners(whole, () -> game.finishedAlone(0)))
                .withRow(
                        own.status() == Table.Status.FINISHED
                                ? List.of(whole.button(
                                        words.plain("button.details"), "status", TableButtons.Show.DETAILS))
                                : List.of());
    }

    private Reply board(List<Block> scores, Text prompt) {
        Turn latest = own.play().latest();
        boolean thrown = !latest.hands().isEmpty();
        return Reply.of(Reply.Simply.OWN_BOARD, List.of(Block.heading(game.heading())))
                .withAll(scores)
                .withAll(thrown ? List.copyOf(game.dice(latest)) : List.of())
                .with(Block.paragraph(thrown ? game.line(latest) : Text.EMPTY, prompt));
    }

    private List<Button> undoAndSheet() {
        List<Button> buttons = new ArrayList<>();
        own.turnToTakeBack().ifPresent(turn -> buttons.add(TableButtons.undo(shown, turn)));
        if (game.hasSheet()) {
            buttons.add(shown.button(words.plain("button.sheet"), "status", TableButtons.Show.SHEET));
        }
        return buttons;
    }
}
