package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/**
 * One table of a sheet, with its separator and header found.
 *
 * @param captions the {@link Captions} that date its rows, if they do
 */
record Grid(SheetFile.Tab tab, Csv csv, int headerLine, Header header, NavigableMap<Integer, String> captions) {
    static final int MOST_ROWS = 50_000;
    static final int MOST_TABLES = 200;

    /** The row limit of an .xlsx sheet. Empty lines count too, since each pass reads them. */
    static final int MOST_LINES = 1 << 20;

    static final int HEADER_WITHIN = 40;

    @FunctionalInterface
    interface RowVisitor {
        void accept(Row row) throws BadSheet;
    }

    Grid(SheetFile.Tab tab, Csv csv, int headerLine, Header header) {
        this(tab, csv, headerLine, header, Collections.emptyNavigableMap());
    }

    /** Its sheet's name, with a line's number for a table lower down. */
    String name() {
        return name(tab, csv);
    }

    static String name(SheetFile.Tab tab, Csv part) {
        return part.linesBefore() == 0 && tab.inWorkbook()
                ? tab.name()
                : (tab.name() + " " + (part.linesBefore() + 1) + "–").strip();
    }

    /** Visits every row below the header that is not empty. */
    void forEach(RowVisitor visitor) throws BadSheet {
        Map<Column, String> above = new EnumMap<>(Column.class);
        csv.scan((line, cells) -> {
            if (line > headerLine && !cells.equals(header.titles()) && !captions.containsKey(line)) {
                Optional.ofNullable(captions.floorEntry(line))
                        .ifPresent(caption -> above.put(Column.DATE, caption.getValue()));
                // Extra cells in a CSV row mean a stray separator. In a workbook they are notes, and are cut off.
                Row row = new Row(
                        line,
                        header,
                        tab.inWorkbook()
                                ? cells.subList(
                                        0,
                                        Math.min(cells.size(), header.titles().size()))
                                : cells,
                        Map.copyOf(above));
                visitor.accept(row);
                row.handDown(above);
            }
            return true;
        });
    }

    List<Row> firstRows(int most) throws BadSheet {
        List<Row> rows = new ArrayList<>();
        csv.scan((line, cells) -> line <= headerLine
                || (rows.add(new Row(
                                line,
                                header,
                                cells.subList(
                                        0,
                                        Math.min(cells.size(), header.titles().size())),
                                Map.of()))
                        && rows.size() < most));
        return rows;
    }

    Grid with(Header other) {
        return new Grid(tab, csv, headerLine, other, captions);
    }

    Grid under(NavigableMap<Integer, String> dates) {
        return new Grid(tab, csv, headerLine, header, dates);
    }
}
