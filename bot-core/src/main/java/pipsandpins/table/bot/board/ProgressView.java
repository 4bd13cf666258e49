package pipsandpins.table.bot.board;

import java.time.ZoneId;
import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.table.OwnTables;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.Race;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Words;

/** How far everyone has come while all play at once, and until when they can. It shows no die and no score. */
record ProgressView(ChannelTable channelTable, ShownTable shown, TableGame<?> game, ZoneId zone) {
    private static final int BAR = 5;

    /** The group's board. {@code calling} mentions those who have more to play. */
    List<Block> blocks(Text note, boolean calling, Text smallPrint) {
        Words words = shown.words();
        return List.of(
                Block.heading(words.text("together.heading", game.title(words))),
                progress(),
                Block.paragraph(
                        note,
                        calling && channelTable.endCalled() ? stillPlaying() : Text.EMPTY,
                        words.text("together.open"),
                        closing()),
                Block.smallPrint(smallPrint));
    }

    Block progress() {
        int turns = game.allAtOnce().orElseThrow().turns();
        TextTable.Builder table = TextTable.aligned("<<>");
        for (int seat : shown.table().play().scores().playing()) {
            int done = shown.table().seats().get(seat).turns();
            table.row(List.of(
                    shown.names().cell(seat), Race.bar(done, turns, BAR), done == turns ? "✓" : done + "/" + turns));
        }
        return table.build();
    }

    Text closing() {
        Words words = shown.words();
        return !shown.table().started()
                ? words.text("together.for-a-day")
                : words.text(
                        channelTable.endCalled() ? "together.closing" : "together.until",
                        words.time(channelTable.closingTime().atZone(zone)));
    }

    private Text stillPlaying() {
        List<Text> people = OwnTables.at(shown.table()).orElseThrow().unfinished().stream()
                .map(shown.names()::mention)
                .toList();
        return people.isEmpty() ? Text.EMPTY : shown.words().text("together.still-playing", Text.join(", ", people));
    }
}
