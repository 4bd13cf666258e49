package pipsandpins.chat;

import java.util.ArrayList;
import java.util.List;

/**
 * Cells in rows and columns. Keep it within 30 characters, or it wraps on a phone.
 *
 * @param ruled whether there are lines between the columns, as on a score card
 */
public record TextTable(List<Column> columns, List<Row> rows, boolean ruled) implements Block {
    /** A column is as wide as its widest cell, and at least {@code least} characters. */
    public record Column(boolean right, int least) {}

    public record Row(Kind kind, List<String> cells) {}

    public enum Kind {
        HEAD,
        BODY,
        /** Two cells that ignore the columns: one at each end of the line. */
        CAPTION
    }

    public static final class Builder {
        private final List<Column> columns;
        private final List<Row> rows = new ArrayList<>();

        private Builder(List<Column> columns) {
            this.columns = columns;
        }

        public void head(List<?> cells) {
            add(Kind.HEAD, cells);
        }

        public void row(List<?> cells) {
            add(Kind.BODY, cells);
        }

        public void caption(String left, String right) {
            add(Kind.CAPTION, List.of(left, right));
        }

        public TextTable build() {
            return new TextTable(columns, List.copyOf(rows), false);
        }

        public TextTable ruled() {
            return new TextTable(columns, List.copyOf(rows), true);
        }

        private void add(Kind kind, List<?> cells) {
            rows.add(new Row(kind, cells.stream().map(String::valueOf).toList()));
        }
    }

    /** One character a column: {@code <} for left, {@code >} for right. */
    public static Builder aligned(String alignment) {
        return of(alignment.chars().mapToObj(side -> new Column(side != '<', 0)).toList());
    }

    public static Builder of(List<Column> columns) {
        return new Builder(columns);
    }

    @Override
    public <T> T laidOut(Layout<T> layout) {
        return layout.table(this);
    }

    @Override
    public boolean empty() {
        return rows.isEmpty();
    }
}
