package pipsandpins.league.bot.views;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;

/** A table under its title. */
record Panel(String title, TextTable table) {
    /** Without the panels that have no rows. */
    static List<Block> asText(Text heading, Stream<Panel> panels) {
        return Stream.concat(
                        Stream.of(Block.heading(heading)),
                        panels.filter(Panel::filled)
                                .flatMap(panel -> Stream.of(
                                        Block.paragraph(Text.of(Text.Style.BOLD, panel.title())), panel.table())))
                .toList();
    }

    boolean filled() {
        return table.rows().stream().anyMatch(row -> row.kind() == TextTable.Kind.BODY);
    }
}
