package pipsandpins.table.bot;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.PlainLayout;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.game.GameInPlay;
import pipsandpins.game.GameView;
import pipsandpins.game.ShownTable;
import pipsandpins.picture.Painter;
import pipsandpins.store.Sitting;
import pipsandpins.table.Table;

/** What a player asks to see of a table, in their own language. */
record PrivatePages(Call call, Sitting sitting, ShownTable shown, GameInPlay<?, ?> inPlay, Painter painter) {
    Reply details() {
        if (shown.table().status() != Table.Status.FINISHED) {
            throw ButtonData.unknown();
        }
        GameView game = inPlay.view(shown);
        Block more = Block.paragraph(SameDice.line(shown, inPlay.game(), game), Ending.hintsTaken(sitting, shown));
        return page(
                "review.heading",
                Stream.concat(game.review().stream(), Stream.of(more))
                        .sorted(Comparator.comparing(Block.SmallPrint.class::isInstance))
                        .toList());
    }

    /** As a picture where one can be sent, and otherwise as text. */
    Reply sheet() {
        GameView game = inPlay.view(shown);
        if (!game.hasSheet()) {
            throw ButtonData.unknown();
        }
        List<Block> text = game.sheetAsText();
        return page(
                "board.sheet",
                game.sheetAsPicture(call.lacks(Request.Ability.ATTACH).isEmpty() ? painter : Painter.NONE)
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
