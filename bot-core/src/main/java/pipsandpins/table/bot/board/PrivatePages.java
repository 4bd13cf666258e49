package pipsandpins.table.bot.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.PlainLayout;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.coach.Yardstick;
import pipsandpins.coach.bot.Coaching;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.feature.Attaching;
import pipsandpins.picture.Painter;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.text.Words;

/** What a player asks to see of a table, in their own language. */
public record PrivatePages(
        Call call, ChannelTable channelTable, ShownTable shown, GameInPlay<?> inPlay, Painter painter) {
    public Reply details() {
        if (shown.table().status() != Table.Status.FINISHED) {
            throw ButtonData.unknown();
        }
        GameView game = inPlay.view(shown);
        List<Block> blocks =
                new ArrayList<>(inPlay.yardstick().map(this::grades).orElse(List.of()));
        blocks.addAll(game.review());
        blocks.add(Block.paragraph(SameDice.line(shown, inPlay.game(), game), Ending.hintsTaken(channelTable, shown)));
        blocks.sort(Comparator.comparing(Block.SmallPrint.class::isInstance));
        return page("review.heading", blocks)
                .withRow(
                        inPlay.game().coach().isPresent()
                                ? List.of(Coaching.practiseButton(shown.words()))
                                : List.of());
    }

    private List<Block> grades(Yardstick yardstick) {
        Words words = shown.words();
        List<Text> lines = shown.table().peopleSeated().stream()
                .map(seat -> yardstick
                        .grade(shown.table().seats().get(seat).card())
                        .map(grade -> words.text(
                                "coach.grade",
                                shown.names().full(seat),
                                Coaching.name(grade, words),
                                words.text("grade." + Words.key(grade) + ".means")))
                        .orElseGet(
                                () -> words.text("coach.no-grade", shown.names().full(seat))))
                .toList();
        return List.of(Block.paragraph(Text.lines(lines)), Block.smallPrint(words.text("coach.note")));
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
