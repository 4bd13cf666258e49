package pipsandpins.table.bot.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.PlainLayout;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.coach.bot.Coaching;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.PrivateViews;
import pipsandpins.feature.Attaching;
import pipsandpins.picture.Painter;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ShownTable;

/** What a player asks to see of a table, in their own language. */
public record PrivatePages(
        Call call, ChannelTable channelTable, ShownTable shown, GameInPlay<?> inPlay, Painter painter) {
    public Reply details() {
        if (shown.table().status() != Table.Status.FINISHED) {
            throw ButtonData.unknown();
        }
        GameView game = inPlay.view(shown);
        List<Block> blocks = new ArrayList<>(game.review());
        blocks.add(Block.paragraph(
                Ending.bigMoment(shown),
                SameDice.line(shown, inPlay.game(), game),
                Ending.hintsTaken(channelTable, shown),
                ownGrade()));
        blocks.add(Block.smallPrint(
                shown.words().text("board.verify", shown.table().secret().commitment())));
        return page("review.heading", blocks)
                .withRow(inPlay.game().coach().isPresent() ? Coaching.buttons(shown.words()) : List.of());
    }

    /** Empty where others see the page too. */
    private Text ownGrade() {
        return shown.table()
                .seatOf(call.callerId())
                .filter(seat -> PrivateViews.boardPossible(call))
                .flatMap(seat -> inPlay.yardstick()
                        .flatMap(yardstick ->
                                yardstick.grade(shown.table().seats().get(seat).card())))
                .map(grade -> Coaching.told(grade, shown.words()))
                .orElse(Text.EMPTY);
    }

    /** As a picture where one can be sent, and otherwise as text. */
    public Reply sheet() {
        GameView game = inPlay.view(shown);
        if (!game.hasSheet()) {
            throw ButtonData.unknown();
        }
        List<Block> text = game.sheetAsText();
        return page(
                "board.sheet",
                game.sheetAsPicture(Attaching.ifAllowed(call, painter))
                        .<List<Block>>map(picture -> List.of(new Block.File(picture, new PlainLayout().lines(text))))
                        .orElse(text));
    }

    private Reply page(String headingKey, List<Block> blocks) {
        Block heading = Block.heading(shown.words()
                .text(headingKey, shown.words().text("game." + shown.table().game())));
        return Reply.of(
                Reply.Simply.PRIVATE,
                Stream.concat(Stream.of(heading), blocks.stream()).toList());
    }
}
