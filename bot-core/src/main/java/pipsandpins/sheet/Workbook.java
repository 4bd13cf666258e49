package pipsandpins.sheet;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import pipsandpins.text.Dates;
import pipsandpins.text.Names;

/** Turns an .xlsx into CSV, sheet by sheet, so that one reader serves both. A line's number is its row's. */
final class Workbook {
    /** A sheet wider than this has a stray cell, and no more columns of scores. */
    private static final int WIDEST_MEANT = 1000;

    /** Bounds the work on sheets that are mostly empty, but wide. */
    private static final long MOST_CELLS = 50_000_000;

    private static final LocalDate DAY_ZERO_OF_1904 = LocalDate.of(1904, 1, 1);
    private static final int LAST_DAY_NUMBER = 80_000;

    private final LocalDate dayZero;
    private final BitSet dateColumns = new BitSet();
    private int room = SheetFile.LARGEST;
    private long cellsSeen;

    private record Merged(int lastRow, String value) {}

    private Workbook(boolean from1904) {
        dayZero = from1904 ? DAY_ZERO_OF_1904 : Dates.SPREADSHEET_DAY_ZERO;
    }

    static List<SheetFile.Tab> tabs(byte[] file) throws BadSheet {
        try {
            WorkbookParts parts = new WorkbookParts(file);
            try (ReadableWorkbook book = new ReadableWorkbook(parts.tidied(), new ReadingOptions(false, true))) {
                Workbook reader = new Workbook(book.isDate1904());
                List<SheetFile.Tab> tabs = new ArrayList<>();
                for (var sheet : book.getSheets()
                        .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                        .toList()) {
                    if (tabs.size() == Grid.MOST_TABLES) {
                        throw new BadSheet(BadSheet.Cause.TOO_MANY_SHEETS, Grid.MOST_TABLES);
                    }
                    try (var rows = sheet.openStream()) {
                        String name = Names.clean(sheet.getName());
                        tabs.add(new SheetFile.Tab(
                                name.isEmpty() ? "?" : name,
                                reader.csv(name, rows.iterator(), parts.merged(sheet.getId()))));
                    }
                }
                return tabs;
            }
        } catch (IOException | RuntimeException e) {
            // The libraries throw whatever they happen to at a broken file.
            throw new BadSheet(BadSheet.Cause.DAMAGED);
        }
    }

    private String csv(String name, Iterator<org.dhatim.fastexcel.reader.Row> rows, List<CellRangeAddress> merged)
            throws BadSheet {
        Map<Integer, List<CellRangeAddress>> mergedFrom =
                merged.stream().collect(Collectors.groupingBy(range -> range.getFirstRow() + 1));
        Map<Integer, Merged> covering = new HashMap<>();
        StringBuilder csv = new StringBuilder();
        dateColumns.clear();
        int widest = 0;
        int written = 0;
        for (int number = 0; rows.hasNext(); ) {
            var row = rows.next();
            number = Math.max(number + 1, row.getRowNum());
            widest = Math.max(widest, row.getCellCount());
            cellsSeen += widest;
            List<String> cells = values(row, number, covering);
            for (CellRangeAddress range : mergedFrom.getOrDefault(number, List.of())) {
                if (range.getFirstColumn() < cells.size()) {
                    covering.put(
                            range.getFirstColumn(),
                            new Merged(range.getLastRow() + 1, cells.get(range.getFirstColumn())));
                    cells = acrossWeek(cells, range);
                }
            }
            String line = cells.isEmpty() ? "" : CSVFormat.DEFAULT.format(cells.toArray());
            int newLines = line.isEmpty() ? 0 : number - written;
            if (cellsSeen > MOST_CELLS || newLines > room - line.length()) {
                throw widest > WIDEST_MEANT
                        ? new BadSheet(BadSheet.Cause.STRAY_CELL, name, Letters.of(widest - 1))
                        : tooLarge();
            }
            room -= newLines + line.length();
            csv.append("\n".repeat(written == 0 ? Math.max(0, newLines - 1) : newLines))
                    .append(line);
            written += newLines;
        }
        return csv.toString();
    }

    /** Up to the last one that has anything in it. */
    private List<String> values(org.dhatim.fastexcel.reader.Row row, int number, Map<Integer, Merged> covering) {
        covering.values().removeIf(merged -> merged.lastRow() < number);
        TreeMap<Integer, String> values = new TreeMap<>();
        row.stream().filter(Objects::nonNull).forEach(cell -> values.put(cell.getColumnIndex(), value(cell)));
        covering.forEach((column, merged) -> values.put(column, merged.value()));
        values.values().removeIf(String::isEmpty);
        return IntStream.range(0, values.isEmpty() ? 0 : values.lastKey() + 1)
                .mapToObj(column -> values.getOrDefault(column, ""))
                .toList();
    }

    /** A week's heading is written over each column that it is merged across. */
    private static List<String> acrossWeek(List<String> cells, CellRangeAddress range) {
        String title = cells.get(range.getFirstColumn());
        return range.getFirstColumn() == 0 || range.getLastColumn() > WIDEST_MEANT || !Headings.week(title)
                ? cells
                : IntStream.range(0, Math.max(cells.size(), range.getLastColumn() + 1))
                        .mapToObj(column -> column >= range.getFirstColumn() && column <= range.getLastColumn()
                                ? title
                                : cells.get(column))
                        .toList();
    }

    private String value(Cell cell) {
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return number(number.doubleValue(), dateColumns.get(cell.getColumnIndex()));
        }
        if (value == null) {
            return cell.getFormula() == null ? Names.clean(Objects.toString(cell.getRawValue(), "")) : "=?";
        }
        String text = Names.clean(value.toString());
        if (Column.DATE.headings().contains(Column.plain(text))) {
            dateColumns.set(cell.getColumnIndex());
        }
        // In a CSV file #N/A is a missing value, but here it is a formula that failed.
        return text.equals("#N/A") ? "#N/A!" : text;
    }

    private String number(double number, boolean date) {
        if (date && number >= 1 && number < LAST_DAY_NUMBER) {
            return dayZero.plusDays((long) number).toString();
        }
        return Math.abs(number - Math.rint(number)) < 1e-9
                ? Long.toString(Math.round(number))
                : Double.toString(number);
    }

    private static BadSheet tooLarge() {
        return new BadSheet(BadSheet.Cause.TOO_LARGE_UNZIPPED, SheetFile.MEGABYTES);
    }
}
