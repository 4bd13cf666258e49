package pipsandpins.sheet;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import pipsandpins.bowling.Card;
import pipsandpins.text.Dates;
import pipsandpins.text.Names;

/**
 * Turns a workbook's cells into CSV, sheet by sheet and within the limits, so that one reader serves every format. Numbers,
 * dates and failed formulas each get one spelling, and a line's number is its row's.
 */
final class TabWriter {
    /** Stands for a formula that has no saved value. */
    static final String UNSAVED = "=?";

    /** Bounds the work on sheets that are mostly empty, but wide. */
    private static final long MOST_CELLS = 50_000_000;

    private static final LocalDate DAY_ZERO_OF_1904 = LocalDate.of(1904, 1, 1);
    private static final int LAST_DAY_NUMBER = 80_000;

    private record Merged(int lastRow, String value) {}

    private final LocalDate dayZero;
    private final List<SheetFile.Tab> tabs = new ArrayList<>();
    private final StringBuilder csv = new StringBuilder();
    private final TreeMap<Integer, String> cells = new TreeMap<>();
    private final Map<Integer, Merged> covering = new HashMap<>();
    private final BitSet dateColumns = new BitSet();
    private String name = "";
    private int row;
    private int written;
    private int room = SheetFile.LARGEST;
    private long cellsSeen;

    TabWriter(boolean from1904) {
        dayZero = from1904 ? DAY_ZERO_OF_1904 : Dates.SPREADSHEET_DAY_ZERO;
    }

    void beginSheet(String called) throws BadSheet {
        if (tabs.size() == Grid.MOST_TABLES) {
            throw new BadSheet(BadSheet.Cause.TOO_MANY_SHEETS, Grid.MOST_TABLES);
        }
        name = Names.clean(called).isEmpty() ? "" + (tabs.size() + 1) : Names.clean(called);
        csv.setLength(0);
        covering.clear();
        dateColumns.clear();
        row = 0;
        written = 0;
    }

    /** Rows are numbered from 1, and come in order. */
    void beginRow(int number) {
        row = Math.max(row + 1, number);
        cells.clear();
        covering.values().removeIf(merged -> merged.lastRow < row);
        covering.forEach((column, merged) -> cells.put(column, merged.value));
    }

    /** Whether a merged cell from a row above stands there. */
    boolean covered(int column) {
        return covering.containsKey(column);
    }

    void text(int column, String text) throws BadSheet {
        String clean = Names.clean(text);
        if (column < Csv.WIDEST && Column.DATE.headings().contains(Column.plain(clean))) {
            dateColumns.set(column);
        }
        // In a CSV file #N/A is a missing value, but here it is a formula that failed.
        put(column, clean.equals("#N/A") ? "#N/A!" : clean);
    }

    /** It is a date if it is shown as one or stands under a date's heading, unless it could be a score. */
    void number(int column, double number, boolean shownAsDate) throws BadSheet {
        boolean date = (shownAsDate || dateColumns.get(column)) && number > Card.PERFECT && number < LAST_DAY_NUMBER;
        put(
                column,
                date
                        ? dayZero.plusDays((long) number).toString()
                        : Math.abs(number - Math.rint(number)) < 1e-9
                                ? Long.toString(Math.round(number))
                                : Double.toString(number));
    }

    /** Its value holds for each row that it covers, and a week's or a night's heading for each column too. */
    void merge(int column, int rows, int columns) throws BadSheet {
        String value = cells.getOrDefault(column, "");
        for (int across = column; across < Math.min(Csv.WIDEST, (long) column + columns); across++) {
            if (across > column && column > 0 && Headings.occasion(value)) {
                put(across, value);
            }
            if (rows > 1) {
                covering.put(
                        across, new Merged(row + Math.min(rows, Grid.MOST_LINES) - 1, across == column ? value : ""));
            }
        }
        spend(Math.min(columns, Csv.WIDEST));
    }

    /** Writes it so many times. */
    void endRow(int times) throws BadSheet {
        cells.values().removeIf(String::isEmpty);
        int width = cells.isEmpty() ? 0 : cells.lastKey() + 1;
        spend(width + covering.size());
        String line = width == 0
                ? ""
                : CSVFormat.DEFAULT.format(IntStream.range(0, width)
                        .mapToObj(column -> cells.getOrDefault(column, ""))
                        .toArray());
        if (!line.isEmpty()) {
            long needed = (long) row - written + (line.length() + 1L) * times - 1;
            if (needed > room) {
                throw SheetFile.tooLarge();
            }
            room -= (int) needed;
            csv.append("\n".repeat(row - Math.max(1, written)))
                    .append(String.join("\n", Collections.nCopies(times, line)));
            written = row + times - 1;
        }
        row = (int) Math.min(Integer.MAX_VALUE - 1, (long) row + times - 1);
    }

    void endSheet() {
        tabs.add(new SheetFile.Tab(name, csv.toString()));
    }

    List<SheetFile.Tab> tabs() {
        return tabs;
    }

    void spend(int cellsRead) throws BadSheet {
        cellsSeen += cellsRead;
        if (cellsSeen > MOST_CELLS) {
            throw SheetFile.tooLarge();
        }
    }

    private void put(int column, String value) throws BadSheet {
        if (column >= Csv.WIDEST && !value.isEmpty()) {
            throw new BadSheet(BadSheet.Cause.STRAY_CELL, Letters.of(column), row, Csv.WIDEST);
        }
        cells.putIfAbsent(column, value);
    }
}
