package pipsandpins.sheet;

import java.io.FilterReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A sheet's text with its separator and header found. It is parsed anew for each visit, to keep no rows in memory. */
record Grid(String text, CSVFormat format, int headerLine, Header header) {
    static final int MOST_ROWS = 50_000;
    /** The parser holds a whole row at once, at some fifty bytes a cell however empty. */
    private static final int LONGEST_ROW = 200_000;

    private static final int HEADER_WITHIN = 40;

    @FunctionalInterface
    interface RowVisitor {
        void accept(Row row) throws BadSheet;
    }

    @FunctionalInterface
    private interface Visitor {
        boolean goOn(int line, List<String> cells) throws BadSheet;
    }

    /** Ends the text early if too much of it is asked for between two rows. */
    private static final class RowLimit extends FilterReader {
        int sinceLastRow;

        RowLimit(String text) {
            super(new StringReader(text));
        }

        boolean exceeded() {
            return sinceLastRow > LONGEST_ROW;
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            int count = super.read(into, offset, length);
            sinceLastRow += count;
            if (exceeded()) {
                throw new IOException("The row is too long");
            }
            return count;
        }
    }

    static Grid of(String text) throws BadSheet {
        List<Grid> found = new ArrayList<>();
        for (char separator : ",;\t|".toCharArray()) {
            CSVFormat format = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(separator)
                    .setIgnoreEmptyLines(false)
                    .setIgnoreSurroundingSpaces(separator != '\t')
                    .setTrailingData(true)
                    .get();
            scan(text, format.builder().setLenientEof(true).get(), (line, cells) -> {
                Optional<Header> header = Header.in(cells);
                header.ifPresent(headings -> found.add(new Grid(text, format, line, headings)));
                return header.isEmpty() && line < HEADER_WITHIN;
            });
        }
        return found.stream()
                .min(Comparator.comparingInt(Grid::headerLine))
                .orElseThrow(() -> new BadSheet(BadSheet.Cause.NO_HEADER));
    }

    /** Visits every row below the header that is not empty. */
    void forEach(RowVisitor visitor) throws BadSheet {
        AtomicInteger rows = new AtomicInteger();
        scan(text, format, (line, cells) -> {
            if (line > headerLine && !cells.stream().allMatch(String::isBlank)) {
                if (rows.incrementAndGet() > MOST_ROWS) {
                    throw new BadSheet(BadSheet.Cause.TOO_MANY_ROWS, MOST_ROWS);
                }
                visitor.accept(new Row(line, header, cells));
            }
            return true;
        });
    }

    private static void scan(String text, CSVFormat format, Visitor visitor) throws BadSheet {
        int line = 1;
        RowLimit reader = new RowLimit(text);
        try (CSVParser parser = CSVParser.parse(reader, format)) {
            for (CSVRecord row : parser) {
                reader.sinceLastRow = 0;
                if (!visitor.goOn(line, row.toList())) {
                    return;
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadSheet(reader.exceeded() ? BadSheet.Cause.ROW_TOO_LONG : BadSheet.Cause.OPEN_QUOTE, line);
        }
    }
}
