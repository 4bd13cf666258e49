package pipsandpins.chat;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Measures and pads text for a font in which every letter is equally wide. */
public final class Monospace {
    private static final int CAPTION_WIDTH = 29;
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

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
        if (simple(text)) {
            return text.length();
        }
        int width = 0;
        Matcher grapheme = GRAPHEME.matcher(text);
        for (int at = 0; at < text.length(); ) {
            // Finding a grapheme is slow, and needless unless this char or the next is special.
            boolean plain = simple(text.charAt(at)) && (at + 1 == text.length() || simple(text.charAt(at + 1)));
            int end = !plain && grapheme.find(at) ? grapheme.end() : at + 1;
            width += plain ? 1 : columns(text.substring(at, end));
            at = end;
        }
        return width;
    }

    /** Whether each char is one column, as in most names and every score bar. This is asked many times a move. */
    public static boolean simple(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!simple(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean simple(char c) {
        return c < 0x300 || (c >= '─' && c <= '◿') || c == '‹';
    }

    /** What a reader takes for single characters. */
    public static Stream<String> graphemes(String text) {
        return GRAPHEME.matcher(text).results().map(MatchResult::group);
    }

    private static int columns(String grapheme) {
        int first = grapheme.codePointAt(0);
        if (Character.getType(first) == Character.FORMAT || Character.getType(first) == Character.NON_SPACING_MARK) {
            return 0;
        }
        boolean emoji = (first >= 0x1f000 && first <= 0x1faff)
                || (first >= 0x2600 && first <= 0x27bf)
                || grapheme.indexOf(0xfe0f) >= 0;
        boolean eastAsian = (first >= 0x2e80 && first <= 0xa4cf)
                || (first >= 0xac00 && first <= 0xd7a3)
                || (first >= 0xff01 && first <= 0xff60)
                || Character.isIdeographic(first);
        return emoji || eastAsian ? 2 : 1;
    }
}
