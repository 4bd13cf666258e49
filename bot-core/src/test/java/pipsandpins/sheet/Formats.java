package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;

/** Writes sheets of rows in each format that is read. A cell is text, an Integer or a LocalDate. */
public enum Formats {
    CSV,
    NORDIC_CSV,
    XLSX,
    XLS,
    ODS,
    HTML,
    EXCEL_2003;

    public boolean hasSheets() {
        return this != CSV && this != NORDIC_CSV;
    }

    public byte[] of(List<List<List<Object>>> sheets) throws IOException {
        return switch (this) {
            case CSV -> separated(sheets, ',').getBytes(UTF_8);
            case NORDIC_CSV -> separated(sheets, ';').getBytes(StandardCharsets.UTF_16);
            case XLSX -> xlsx(sheets);
            case XLS -> xls(sheets);
            case ODS ->
                ods(markup(
                        sheets,
                        "<table:table table:name=\"S%d\">%s</table:table>",
                        "<table:table-row>%s</table:table-row>",
                        Formats::odsCell));
            case HTML ->
                ("<html><body>"
                                + markup(
                                        sheets,
                                        "<h2>%d</h2><table>%s</table>",
                                        "<tr>%s",
                                        cell -> "<td>" + escaped(cell)))
                        .getBytes(UTF_8);
            case EXCEL_2003 ->
                excel2003(markup(
                        sheets,
                        "<Worksheet ss:Name=\"S%d\"><Table>%s</Table></Worksheet>",
                        "<Row>%s</Row>",
                        cell -> "<Cell><Data ss:Type=\"String\">" + escaped(cell)
                                + (cell instanceof LocalDate ? "T00:00:00.000" : "") + "</Data></Cell>"));
        };
    }

    static byte[] ods(String body) throws IOException {
        return Workbooks.zip(Map.of(
                "mimetype",
                "application/vnd.oasis.opendocument.spreadsheet",
                "content.xml",
                "<office:document-content>" + body + "</office:document-content>"));
    }

    static byte[] excel2003(String body) {
        return ("<?xml version=\"1.0\"?><Workbook xmlns=\"urn:schemas-microsoft-com:office:spreadsheet\">" + body
                        + "</Workbook>")
                .getBytes(UTF_8);
    }

    private static String odsCell(Object cell) {
        String value = cell instanceof Integer
                ? " office:value-type=\"float\" office:value=\"" + cell + "\""
                : cell instanceof LocalDate ? " office:value-type=\"date\" office:date-value=\"" + cell + "\"" : "";
        return "<table:table-cell" + value + "><text:p>" + (cell instanceof LocalDate ? "01/02/03" : escaped(cell))
                + "</text:p></table:table-cell>";
    }

    private static String escaped(Object cell) {
        return cell.toString().replace("&", "&amp;").replace("<", "&lt;");
    }

    private static String markup(
            List<List<List<Object>>> sheets, String table, String row, Function<Object, String> cell) {
        return IntStream.range(0, sheets.size())
                .mapToObj(sheet -> table.formatted(
                        sheet + 1,
                        sheets.get(sheet).stream()
                                .map(cells ->
                                        row.formatted(cells.stream().map(cell).collect(joining())))
                                .collect(joining())))
                .collect(joining());
    }

    private static String separated(List<List<List<Object>>> sheets, char separator) {
        CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter(separator).get();
        return sheets.stream()
                .flatMap(List::stream)
                .map(row -> format.format(row.toArray()) + "\r\n")
                .collect(joining());
    }

    private static byte[] xlsx(List<List<List<Object>>> sheets) {
        return Export.template(IntStream.range(0, sheets.size())
                .mapToObj(sheet -> {
                    int width = sheets.get(sheet).stream()
                            .mapToInt(List::size)
                            .max()
                            .orElse(0);
                    return new Export.Table(
                            "S" + (sheet + 1),
                            Collections.nCopies(width, ""),
                            sheets.get(sheet).stream()
                                    .<List<?>>map(row -> Stream.concat(row.stream(), Stream.generate(() -> ""))
                                            .limit(width)
                                            .toList())
                                    .toList());
                })
                .toList());
    }

    private static byte[] xls(List<List<List<Object>>> sheets) throws IOException {
        try (HSSFWorkbook book = new HSSFWorkbook();
                ByteArrayOutputStream bytes = new ByteArrayOutputStream()) {
            HSSFCellStyle date = book.createCellStyle();
            date.setDataFormat(book.createDataFormat().getFormat("d-mmm"));
            for (List<List<Object>> rows : sheets) {
                HSSFSheet sheet = book.createSheet();
                for (List<Object> cells : rows) {
                    HSSFRow row = sheet.createRow(sheet.getPhysicalNumberOfRows());
                    for (Object value : cells) {
                        HSSFCell cell = row.createCell(row.getPhysicalNumberOfCells());
                        if (value instanceof LocalDate day) {
                            cell.setCellValue(day);
                            cell.setCellStyle(date);
                        } else if (value instanceof Integer number) {
                            cell.setCellValue(number);
                        } else {
                            cell.setCellValue(value.toString());
                        }
                    }
                }
            }
            book.write(bytes);
            return bytes.toByteArray();
        }
    }
}
