package pipsandpins.sheet;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.poi.ss.usermodel.DateUtil;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads an .xlsx workbook's visible sheets. */
final class Xlsx {
    private Xlsx() {}

    static List<SheetFile.Tab> tabs(Map<String, byte[]> unzipped) throws BadSheet, IOException {
        WorkbookParts parts = new WorkbookParts(unzipped);
        try (ReadableWorkbook book =
                new ReadableWorkbook(parts.tidied(), new ReadingOptions(parts.hasStyles(), true))) {
            TabWriter out = new TabWriter(book.isDate1904());
            for (var sheet : book.getSheets()
                    .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                    .toList()) {
                out.beginSheet(sheet.getName());
                Map<Integer, List<CellRangeAddress>> merged =
                        parts.merged(sheet.getId()).stream().collect(groupingBy(range -> range.getFirstRow() + 1));
                try (var rows = sheet.openStream()) {
                    int number = 0;
                    for (var each = rows.iterator(); each.hasNext(); ) {
                        var row = each.next();
                        number = Math.max(number + 1, row.getRowNum());
                        out.beginRow(number);
                        out.spend(row.getCellCount());
                        for (Cell cell : row.stream().filter(Objects::nonNull).toList()) {
                            write(cell, out);
                        }
                        for (CellRangeAddress range : merged.getOrDefault(number, List.of())) {
                            out.merge(
                                    range.getFirstColumn(),
                                    range.getLastRow() - range.getFirstRow() + 1,
                                    range.getLastColumn() - range.getFirstColumn() + 1);
                        }
                        out.endRow(1);
                    }
                }
                out.endSheet();
            }
            return out.tabs();
        }
    }

    private static void write(Cell cell, TabWriter out) throws BadSheet {
        if (cell.getValue() instanceof BigDecimal number) {
            out.number(
                    cell.getColumnIndex(),
                    number.doubleValue(),
                    cell.getDataFormatId() != null
                            && DateUtil.isADateFormat(cell.getDataFormatId(), cell.getDataFormatString()));
        } else if (cell.getValue() != null) {
            out.text(cell.getColumnIndex(), cell.getValue().toString());
        } else {
            out.text(
                    cell.getColumnIndex(),
                    cell.getFormula() == null ? Objects.toString(cell.getRawValue(), "") : TabWriter.UNSAVED);
        }
    }
}
