package pipsandpins.chat;

import java.util.List;
import java.util.StringJoiner;
import org.jline.utils.WCWidth;

/** Measures and pads text for a font in which every letter is equally wide. */
public final class Monospace {
    private static final int CAPTION_WIDTH = 29;

    private Monospace() {}

    public static Text of(TextTable table) {
        int[] widths =
                table.columns().stream().mapToInt(TextTable.Column::least).toArray();
        for (TextTable.Row row : table.rows()) {
            for (int i = 0;
                    row.kind() != TextTable.Kind.CAPTION && i < row.cells().size();
                    i++) {
                widths[i] = Math.max(widths[i], width(row.cells().get(i)));
            }
        }
        StringJoiner lines = new StringJoiner("\n");
        for (TextTable.Row row : table.rows()) {
            lines.add(row.kind() == TextTable.Kind.CAPTION ? caption(row.cells()) : line(table, row, widths));
        }
        return Text.of(Text.Style.BLOCK, lines.toString());
    }

    private static String line(TextTable table, TextTable.Row row, int[] widths) {
        boolean rule = table.ruled() && row.kind() == TextTable.Kind.HEAD;
        String fill = rule ? "─" : " ";
        StringJoiner line = new StringJoiner(rule ? "─┬" : table.ruled() ? " │" : " ", "", rule ? fill : "");
        for (int i = 0; i < row.cells().size(); i++) {
            String cell = row.cells().get(i);
            String gap = fill.repeat(widths[i] - width(cell));
            line.add(table.columns().get(i).right() ? gap + cell : cell + gap);
        }
        return line.toString().stripTrailing();
    }

    private static String caption(List<String> ends) {
        int gap = CAPTION_WIDTH - width(ends.get(0)) - width(ends.get(1));
        return ends.get(0) + " " + "·".repeat(Math.max(1, gap - 2)) + " " + ends.get(1);
    }

    public static int width(String text) {
        int width = 0;
        for (int at = 0; at < text.length(); at += WCWidth.charCountForGraphemeCluster(text, at)) {
            width += Math.max(0, WCWidth.wcwidthForGraphemeCluster(text, at));
        }
        return width;
    }
}
