package pipsandpins.sheet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.List;
import org.dhatim.fastexcel.Worksheet;

/** Writes an .xlsx whose cells are numbers, dates and text, and never formulas. */
final class WorkbookFile {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final org.dhatim.fastexcel.Workbook book = new org.dhatim.fastexcel.Workbook(bytes, "Pips and Pins", null);

    void sheet(String name, List<String> headings, List<List<?>> rows) {
        Worksheet sheet = book.newWorksheet(name);
        sheet.freezePane(0, 1);
        for (int column = 0; column < headings.size(); column++) {
            sheet.value(0, column, headings.get(column));
            sheet.style(0, column).bold().set();
            for (int row = 0; row < rows.size(); row++) {
                cell(sheet, row + 1, column, rows.get(row).get(column));
            }
        }
    }

    byte[] finish() {
        try {
            book.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void cell(Worksheet sheet, int row, int column, Object value) {
        if (value instanceof Number number) {
            sheet.value(row, column, number);
        } else if (value instanceof LocalDate day) {
            sheet.value(row, column, day);
            sheet.style(row, column).format("yyyy-mm-dd").set();
            sheet.width(column, 12);
        } else if (value instanceof String text && !text.isEmpty()) {
            // A text cell cannot run as a formula, but import strips the apostrophe of '=x, so such text gets a second.
            sheet.value(row, column, text.startsWith("'") ? CsvFile.guard(text) : text);
        }
    }
}
