package pipsandpins.table.bot.board;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.table.bot.game.Race;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Words;

/** The group's board while everyone plays at once. It shows no die and no score. */
record ProgressView(ShownTable shown, TableGame<?> game) {
    private static final int BAR = 5;

    List<Block> blocks(Text note, Text smallPrint) {
        Words words = shown.words();
        boolean closed = shown.table().play().tooLateToJoin();
        return List.of(
                Block.heading(words.text("together.heading", game.title(words))),
                progress(),
                Block.paragraph(note, words.text(closed ? "together.closed" : "together.open")),
                Block.smallPrint(smallPrint));
    }

    private Block progress() {
        int turns = game.allAtOnce().orElseThrow().turns();
        TextTable.Builder table = TextTable.aligned("<<>");
        for (int seat : shown.table().play().scores().playing()) {
            int done = shown.table().seats().get(seat).turns();

            table.row(List.of(
                    shown.names().cell(seat), Race.bar(done, turns, BAR), done == turns ? "✓" : done + "/" + turns));
        }
        return table.build();
    }
}
