package pipsandpins.sheet;

import java.io.FilterReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A text's rows. It is parsed anew for each visit, to keep none in memory. */
record Csv(String text, CSVFormat format, int linesBefore) {
    /** The parser holds a whole row at once, at some fifty bytes a cell however empty. */
    private static final int LONGEST_ROW = 200_000;

    /** More columns than a weekly league has weeks in thirty years. */
    static final int WIDEST = 2000;

    /** Enough rows to find a header in, and to judge its columns by. */
    private static final int TOP_ROWS = 90;

    record Line(int number, List<String> cells) {}

    private static final Pattern LINE_END = Pattern.compile("\\r\\n?|\\n");

    @FunctionalInterface
    interface Visitor {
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

    static Csv of(String text, char separator) {
        return new Csv(
                text,
                CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(separator)
                        .setIgnoreEmptyLines(false)
                        .setIgnoreSurroundingSpaces(separator != '\t')
                        .setTrailingData(true)
                        .get(),
                0);
    }

    /** With the separator that makes the most numbers and known headings of the first rows. */
    static Csv of(String text) throws BadSheet {
        Csv best = of(text, ',');
        long most = 0;
        for (char separator : ",;\t|".toCharArray()) {
            Csv csv = of(text, separator);
            long plain = csv.top().stream()
                    .flatMap(line -> line.cells.stream())
                    .map(String::strip)
                    .filter(cell -> Numbers.whole(cell).isPresent() || Headings.known(cell))
                    .count();
            best = plain > most ? csv : best;
            most = Math.max(most, plain);
        }
        return best;
    }

    /** The first rows that are not empty. A wrong separator can leave a quotation open, so that is no fault here. */
    List<Line> top() throws BadSheet {
        List<Line> top = new ArrayList<>();
        new Csv(text, format.builder().setLenientEof(true).get(), linesBefore)
                .scan((line, cells) -> top.add(new Line(line, cells)) && top.size() < TOP_ROWS);
        return top;
    }

    /** A whole text cut before each of these lines, which keep their numbers. */
    List<Csv> cutBefore(List<Integer> starts) {
        List<Csv> parts = new ArrayList<>();
        Matcher lineEnd = LINE_END.matcher(text);
        int from = 0;
        int before = 0;
        for (int ended = 1; parts.size() < starts.size() && lineEnd.find(); ended++) {
            if (ended + 1 == starts.get(parts.size())) {
                parts.add(new Csv(text.substring(from, lineEnd.end()), format, before));
                from = lineEnd.end();
                before = ended;
            }
        }
        parts.add(new Csv(text.substring(from), format, before));
        return parts;
    }

    /** Visits the rows that are not empty. */
    void scan(Visitor visitor) throws BadSheet {
        int line = linesBefore + 1;
        RowLimit reader = new RowLimit(text);
        try (CSVParser parser = CSVParser.parse(reader, format)) {
            for (CSVRecord row : parser) {
                reader.sinceLastRow = 0;
                List<String> cells = Arrays.asList(row.values());
                for (int column = cells.size() - 1; column >= WIDEST; column--) {
                    if (!cells.get(column).isBlank()) {
                        throw new BadSheet(BadSheet.Cause.STRAY_CELL, Letters.of(column), line, WIDEST);
                    }
                }
                if (!cells.stream().allMatch(String::isBlank)
                        && !visitor.goOn(line, cells.size() > WIDEST ? List.copyOf(cells.subList(0, WIDEST)) : cells)) {
                    return;
                }
                line = linesBefore + (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadSheet(reader.exceeded() ? BadSheet.Cause.ROW_TOO_LONG : BadSheet.Cause.OPEN_QUOTE, line);
        }
    }
}
