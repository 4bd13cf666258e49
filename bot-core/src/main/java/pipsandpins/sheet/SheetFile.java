package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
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

    private static final int MOST_PARTS = 2000;

    /** How an .xls file begins, and a workbook with a password. */
    private static final String OLD_WORKBOOK = "d0cf11e0";

    /** What Java puts in place of bytes that it cannot read. */
    private static final String UNREADABLE = "\ufffd";

    /** Separates the parts of the stored form. It is the byte-order mark, which reading removes from every text. */
    private static final String PART = "\ufeff";

    /** The name is empty for a CSV file. */
    public record Tab(String name, String text) {
        public Tab {
            text = text.replace(PART, "");
        }

        Csv csv() throws BadSheet {
            return inWorkbook() ? Csv.of(text, ',') : Csv.of(text);
        }

        boolean inWorkbook() {
            return !name.isEmpty();
        }
    }

    /** The format is told by the contents, whatever the file is called. */
    public static SheetFile of(byte[] bytes) throws BadSheet {
        try {
            return new SheetFile(
                    switch (HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length))) {
                        case ZIP -> zipped(unzip(bytes));
                        case OLD_WORKBOOK -> Xls.tabs(bytes);
                        default -> written(text(bytes));
                    },
                    "",
                    "");
        } catch (IOException | RuntimeException e) {
            // The libraries throw whatever they happen to at a broken file.
            throw new BadSheet(BadSheet.Cause.DAMAGED);
        }
    }

    static BadSheet tooLarge() {
        return new BadSheet(BadSheet.Cause.TOO_LARGE_UNZIPPED, MEGABYTES);
    }

    private static List<Tab> zipped(Map<String, byte[]> parts) throws BadSheet, IOException {
        byte[] content = parts.get("content.xml");
        return content == null ? Xlsx.tabs(parts) : Markup.OPEN_DOCUMENT.tabs(new String(content, UTF_8));
    }

    private static List<Tab> written(String text) throws BadSheet {
        Tab whole = new Tab("", text);
        Optional<Markup> markup = Markup.of(whole.text);
        return markup.isPresent() ? markup.get().tabs(whole.text) : List.of(whole);
    }

    private static Map<String, byte[]> unzip(byte[] file) throws BadSheet, IOException {
        Map<String, byte[]> parts = new HashMap<>();
        int room = LARGEST;
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(file))
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    byte[] bytes = in.readNBytes(room + 1);
                    room -= bytes.length;
                    parts.put(entry.getName().replace('\\', '/'), bytes);
                }
                if (room < 0 || parts.size() > MOST_PARTS) {
                    throw tooLarge();
                }
            }
        }
        return parts;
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
