package pipsandpins.sheet;

import static java.util.stream.Collectors.groupingBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.OldExcelFormatException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.apache.poi.ss.util.CellRangeAddress;

/** Reads the visible sheets of a workbook from Excel 97 to 2003. */
final class Xls {
    private Xls() {}

    static List<SheetFile.Tab> tabs(byte[] file) throws BadSheet, IOException {
        try (HSSFWorkbook book = new HSSFWorkbook(new ByteArrayInputStream(file), false)) {
            TabWriter out = new TabWriter(book.getInternalWorkbook().isUsing1904DateWindowing());
            for (Sheet sheet : book) {
                if (book.getSheetVisibility(book.getSheetIndex(sheet)) == SheetVisibility.VISIBLE) {
                    write(sheet, out);
                }
            }
            return out.tabs();
        } catch (EncryptedDocumentException | OldExcelFormatException e) {
            throw new BadSheet(BadSheet.Cause.WORKBOOK);
        }
    }

    private static void write(Sheet sheet, TabWriter out) throws BadSheet {
        out.beginSheet(sheet.getSheetName());
        Map<Integer, List<CellRangeAddress>> merged =
                sheet.getMergedRegions().stream().collect(groupingBy(CellRangeAddress::getFirstRow));
        for (var row : sheet) {
            out.beginRow(row.getRowNum() + 1);
            for (Cell cell : row) {
                int column = cell.getColumnIndex();
                switch (cell.getCellType() == CellType.FORMULA
                        ? cell.getCachedFormulaResultType()
                        : cell.getCellType()) {
                    case NUMERIC -> out.number(column, cell.getNumericCellValue(), DateUtil.isCellDateFormatted(cell));
                    case STRING -> out.text(column, cell.getStringCellValue());
                    case BOOLEAN -> out.text(column, "" + cell.getBooleanCellValue());
                    case ERROR ->
                        out.text(
                                column,
                                FormulaError.forInt(cell.getErrorCellValue()).getString());
                    default -> {}
                }
            }
            for (CellRangeAddress range : merged.getOrDefault(row.getRowNum(), List.of())) {
                out.merge(
                        range.getFirstColumn(),
                        range.getLastRow() - range.getFirstRow() + 1,
                        range.getLastColumn() - range.getFirstColumn() + 1);
            }
            out.endRow(1);
        }
        out.endSheet();
    }
}
