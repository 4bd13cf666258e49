package pipsandpins.sheet;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.text.Dates;
import pipsandpins.text.Names;

/**
 * One row below the header.
 *
 * @param above the date and the week that the rows above it last gave
 */
record Row(int line, Header header, List<String> cells, Map<Column, String> above) {
    private static final Set<String> NOTHING = Set.of("", "na", "n/a", "#n/a", "nan", "null", "-", "--", "–", "—");

    /** Such a date has its year, which is quicker to see than by reading it. */
    private static final Pattern THREE_NUMBERS = Pattern.compile("\\d[-./]\\d\\d?[-./]\\d");

    /** An empty date or week is the one above. */
    String cell(Column column) {
        String cell = carried(column) ? requireNonNull(above.get(column)) : own(column);
        return column == Column.DATE && header.seasonIsAYear() ? withYear(cell) : cell;
    }

    private String withYear(String date) {
        return Numbers.whole(cell(Column.SEASON))
                .filter(year -> !THREE_NUMBERS.matcher(date).find() && Dates.lacksYear(date))
                .map(year -> Dates.inYear(date, year))
                .orElse(date);
    }

    boolean carried(Column column) {
        return above.containsKey(column) && own(column).isEmpty();
    }

    /** A word such as "Total" in the date's column is passed over. In our own export, empty means unknown. */
    void handDown(Map<Column, String> below) {
        for (Column column : header.seasonIsAYear()
                ? List.of(Column.DATE, Column.WEEK, Column.SEASON)
                : List.of(Column.DATE, Column.WEEK)) {
            if (!header.ours()
                    && !header.ourSheets()
                    && !tooWide()
                    && own(column).chars().anyMatch(Character::isDigit)) {
                below.put(column, own(column));
            }
        }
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

    /** As a Baker game does, where a column for each frame names its bowler. */
    boolean namesSeveral() {
        return header.rivals().entrySet().stream()
                .anyMatch(rival -> header.names().contains(rival.getValue())
                        && !cell(rival.getKey()).isEmpty()
                        && !Names.key(cell(rival.getKey())).equals(Names.key(cell(rival.getValue()))));
    }

    /** Those of the header's numbered columns that have anything in this row. */
    Stream<Integer> filled() {
        return header.numbered().stream()
                .filter(column -> column < cells.size() && !cells.get(column).isBlank());
    }

    /** At most how many results it holds. */
    int games() {
        return (int) Math.max(1, filled().count());
    }

    /** Whether it is read as a season's totals. */
    boolean totals() {
        return header.layout() == Header.Layout.TOTALS
                || (header.ours() && cell(Column.SCORE).isEmpty());
    }

    /** Whether it is read as the one game under "Score", and not by its numbered columns, whose sum that may be. */
    boolean oneGame() {
        if (!header.has(Column.SCORE)) {
            return false;
        }
        List<Integer> games =
                filled().flatMap(column -> Numbers.whole(cell(column)).stream()).toList();
        return games.size() < 2
                || !Numbers.whole(cell(Column.SCORE)).equals(games.stream().reduce(Integer::sum));
    }

    /** Notes each column in which it has a number that is not read. */
    void markUnread(BitSet unread) {
        BitSet read = new BitSet();
        Stream<Column> named = totals()
                ? Stream.of(Column.GAMES, Column.PINS, Column.HIGH, Column.HIGH_SERIES)
                : Stream.of(Column.SCORE);
        (totals() || oneGame() ? named.filter(header::has).map(header.columns()::get) : filled()).forEach(read::set);
        for (int column = 0; column < Math.min(cells.size(), header.titles().size()); column++) {
            if (!read.get(column)
                    && !unread.get(column)
                    && !header.describes(column)
                    && Derived.value(cell(column)) > 0) {
                unread.set(column);
            }
        }
    }

    private String own(Column column) {
        return cell(header.columns().getOrDefault(column, Integer.MAX_VALUE));
    }
}
