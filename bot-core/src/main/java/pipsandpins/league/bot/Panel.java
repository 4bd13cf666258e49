package pipsandpins.league.bot;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;

/** One table on a poster. With {@code leader}, its first row stands out. */
record Panel(String title, TextTable table, boolean leader) {
    static List<Block> asText(Text heading, List<Panel> panels) {
        return Stream.concat(
                        Stream.of(Block.heading(heading)),
                        panels.stream()
                                .flatMap(panel -> Stream.of(
                                        Block.paragraph(Text.of(Text.Style.BOLD, panel.title())), panel.table())))
                .toList();
    }
}
