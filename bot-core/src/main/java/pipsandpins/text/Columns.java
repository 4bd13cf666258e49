package pipsandpins.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import pipsandpins.chat.Text;

/** A monospace table. */
public final class Columns {
    private final String alignment;
    private final List<List<String>> rows = new ArrayList<>();

    /** One character a column: {@code <} for left, {@code >} for right. */
    public Columns(String alignment) {
        this.alignment = alignment;
    }

    public void row(Object... cells) {
        rows.add(Stream.of(cells).map(String::valueOf).toList());
    }

    public Text text() {
        int[] widths = new int[alignment.length()];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], Names.width(row.get(i)));
            }
        }
        return Text.of(
                Text.Style.BLOCK, rows.stream().map(row -> line(row, widths)).collect(joining("\n")));
    }

    private String line(List<String> row, int[] widths) {
        StringJoiner line = new StringJoiner(" ");
        for (int i = 0; i < row.size(); i++) {
            String gap = " ".repeat(widths[i] - Names.width(row.get(i)));
            line.add(alignment.charAt(i) == '<' ? row.get(i) + gap : gap + row.get(i));
        }
        return line.toString().stripTrailing();
    }
}
