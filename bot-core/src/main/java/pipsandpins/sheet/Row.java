package pipsandpins.sheet;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import pipsandpins.text.Names;

/** One row below the header. */
record Row(int line, Header header, List<String> cells) {
    private static final Set<String> NOTHING = Set.of("", "na", "n/a", "#n/a", "nan", "null", "-", "--", "–", "—");

    String cell(Column column) {
        return cell(header.columns().getOrDefault(column, Integer.MAX_VALUE));
    }

    /** Spreadsheets keep a cell as text by writing it as {@code ="187"}. */
    String cell(int index) {
        String cell = index < cells.size() ? Names.clean(cells.get(index)) : "";
        return cell.length() > 2 && cell.startsWith("=\"") && cell.endsWith("\"") && Character.isDigit(cell.charAt(2))
                ? cell.substring(2, cell.length() - 1)
                : cell;
    }

    static boolean nothing(String cell) {
        return NOTHING.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** More cells than headings means that a separator has slipped into a value. */
    boolean tooWide() {
        return cells.stream().skip(header.titles().size()).anyMatch(cell -> !cell.isBlank());
    }

    /** At most how many results it holds. */
    int games() {
        return (int) Math.max(
                1,
                header.games().stream()
                        .filter(column ->
                                column < cells.size() && !cells.get(column).isBlank())
                        .count());
    }
}
