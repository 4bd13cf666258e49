package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.mozilla.universalchardet.ReaderFactory;

/**
 * An uploaded file as text: one CSV, or a workbook's visible sheets.
 *
 * @param bowler whose games they are where a sheet names nobody; otherwise empty
 * @param key stands for that bowler as in an export
 */
public record SheetFile(List<Tab> tabs, String bowler, String key) {
    public static final int MEGABYTES = 5;
    public static final int LARGEST = MEGABYTES << 20;

    /** How .xlsx, .ods and .numbers files begin. */
    private static final String ZIP = "504b0304";

    /** How an .xls file begins, and a workbook with a password. */
    private static final String OLD_OR_LOCKED_WORKBOOK = "d0cf11e0";

    /** What Java puts in place of bytes that it cannot read. */
    private static final String UNREADABLE = "\ufffd";

    /** Separates the parts of the stored form. It is the byte-order mark, which reading removes from every text. */
    private static final String PART = "\ufeff";

    /** The name is empty for a CSV file. */
    public record Tab(String name, String text) {
        public Tab {
            text = text.replace(PART, "");
        }

        String separators() {
            return inWorkbook() ? "," : ",;\t|";
        }

        boolean inWorkbook() {
            return !name.isEmpty();
        }
    }

    public static SheetFile of(byte[] bytes) throws BadSheet {
        return switch (HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length))) {
            case ZIP -> new SheetFile(Workbook.tabs(bytes), "", "");
            case OLD_OR_LOCKED_WORKBOOK -> throw new BadSheet(BadSheet.Cause.WORKBOOK);
            default -> ofText(text(bytes));
        };
    }

    private static String text(byte[] bytes) throws BadSheet {
        try {
            String text = IOUtils.toString(ReaderFactory.createBufferedReader(bytes, UTF_8));
            if (text.contains("\0") || text.contains(UNREADABLE)) {
                throw new BadSheet(BadSheet.Cause.NOT_TEXT);
            }
            return text;
        } catch (IOException | UnsupportedCharsetException e) {
            throw new BadSheet(BadSheet.Cause.NOT_TEXT);
        }
    }

    static SheetFile ofText(String text) {
        return new SheetFile(List.of(new Tab("", text)), "", "");
    }

    /** The name must be clean. */
    public SheetFile by(String name, String exportKey) {
        return new SheetFile(tabs, name, exportKey);
    }

    /** What waits in the database for Confirm. */
    public String stored() {
        return Stream.concat(
                        Stream.of("", bowler, key), tabs.stream().flatMap(tab -> Stream.of(tab.name(), tab.text())))
                .collect(joining(PART));
    }

    public static SheetFile restored(String stored) {
        String[] parts = stored.split(PART, -1);
        return new SheetFile(
                IntStream.iterate(3, at -> at < parts.length, at -> at + 2)
                        .mapToObj(at -> new Tab(parts[at], parts[at + 1]))
                        .toList(),
                parts[1],
                parts[2]);
    }
}
