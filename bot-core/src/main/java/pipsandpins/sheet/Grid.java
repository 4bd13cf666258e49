package pipsandpins.sheet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A sheet's text with its separator and header found. It is parsed anew for each visit, to keep no rows in memory. */
record Grid(String text, CSVFormat format, int headerLine, Header header) {
    static final int MOST_ROWS = 50_000;
    private static final int HEADER_WITHIN = 40;

    @FunctionalInterface
    private interface Visitor {
        boolean goOn(int line, List<String> cells) throws BadSheet;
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
    void forEach(Consumer<Row> visitor) throws BadSheet {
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
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord row : parser) {
                if (!visitor.goOn(line, row.toList())) {
                    return;
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadSheet(BadSheet.Cause.OPEN_QUOTE, line);
        }
    }
}
