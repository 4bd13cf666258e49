package pipsandpins.text;

import java.util.Arrays;
import pipsandpins.chat.Monospace;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;

/**
 * A monospace table.
 *
 * @deprecated put a {@link TextTable} in the reply, and let the front end pad it
 */
@Deprecated
public final class Columns {
    private final TextTable.Builder table;

    /** One character a column: {@code <} for left, {@code >} for right. */
    public Columns(String alignment) {
        table = TextTable.aligned(alignment);
    }

    public void row(Object... cells) {
        table.row(Arrays.asList(cells));
    }

    public Text text() {
        return Monospace.of(table.build());
    }
}
