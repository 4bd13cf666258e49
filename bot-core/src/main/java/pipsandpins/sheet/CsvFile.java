package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Writes CSV that a spreadsheet opens safely. */
public final class CsvFile {
    /** A spreadsheet would run a cell that starts so as a formula. A leading apostrophe makes it text. */
    private static final Pattern FORMULA = Pattern.compile("'*[=+@-]");

    /** Without it, Excel reads UTF-8 as Windows-1252. */
    private static final String BYTE_ORDER_MARK = "\ufeff";

    private final OutputStream out;

    CsvFile(OutputStream out, List<String> headings) {
        this.out = out;
        write(BYTE_ORDER_MARK);
        row(headings);
    }

    public static byte[] of(List<String> headings, List<? extends List<?>> rows) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        rows.forEach(new CsvFile(bytes, headings)::row);
        return bytes.toByteArray();
    }

    void row(List<?> cells) {
        write(CSVFormat.DEFAULT.format(cells.stream()
                        .map(cell -> cell instanceof String text ? guard(text) : cell)
                        .toArray())
                + CSVFormat.DEFAULT.getRecordSeparator());
    }

    static String guard(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    private void write(String text) {
        try {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
