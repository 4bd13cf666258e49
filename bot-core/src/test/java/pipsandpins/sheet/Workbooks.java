package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Workbooks written as XML, for the cells that no library writes on request. */
public final class Workbooks {
    private Workbooks() {}

    /** Each sheet is what goes inside its worksheet element. They are called S1, S2 and so on, and one that says "secret" is hidden. */
    public static byte[] of(boolean from1904, String... sheets) throws IOException {
        Map<String, String> parts = new LinkedHashMap<>();
        StringBuilder listed = new StringBuilder();
        StringBuilder targets = new StringBuilder();
        for (int i = 1; i <= sheets.length; i++) {
            listed.append("<sheet name=\"S%1$d\" sheetId=\"%1$d\" state=\"%2$s\" r:id=\"r%1$d\"/>"
                    .formatted(i, sheets[i - 1].contains("secret") ? "hidden" : "visible"));
            targets.append("<Relationship Id=\"r%1$d\" Target=\"worksheets/%1$d.xml\"/>".formatted(i));
            parts.put("xl/worksheets/" + i + ".xml", "<worksheet>" + sheets[i - 1] + "</worksheet>");
        }
        parts.put("[Content_Types].xml", "<Types/>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + targets + "</Relationships>");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships\"><workbookPr date1904=\""
                        + from1904 + "\"/><sheets>" + listed + "</sheets></workbook>");
        return zip(parts);
    }

    public static byte[] zip(Map<String, String> parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    /** Rows of cells with bars between. A cell is a number, text, or the XML of a cell. */
    public static String rows(String... rows) {
        return Stream.of(rows)
                .map(row ->
                        Stream.of(row.split("\\|", -1)).map(Workbooks::cell).collect(joining("", "<row>", "</row>")))
                .collect(joining("", "<sheetData>", "</sheetData>"));
    }

    private static String cell(String cell) {
        if (cell.startsWith("<")) {
            return cell;
        }
        return cell.matches("[\\d.]*")
                ? "<c><v>" + cell + "</v></c>"
                : "<c t=\"inlineStr\"><is><t>" + cell + "</t></is></c>";
    }
}
