package pipsandpins.sheet;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Format;

/** The balls in a row, as a line of notation. */
final class Balls {
    /** An app's "7 / 3", where the slash only separates. */
    private static final Pattern COUNTS = Pattern.compile("\\d{1,2}(?: ?/ ?\\d{1,2}){1,2}|10");

    private Balls() {}

    /** Empty if the row has none. */
    static String in(Row row, Format format) {
        Header header = row.header();
        if (header.ours()) {
            return CsvFile.unguard(row.cell(Column.FRAMES));
        }
        List<String> cells = header.balls().stream().map(row::cell).toList();
        if (!header.byFrame()) {
            return cells.stream()
                    .filter(cell -> cell.equals("-") || !Row.nothing(cell))
                    .map(Numbers::label)
                    .collect(joining(" "))
                    .replaceFirst("^[- ]+$", "");
        }
        String balls = IntStream.range(0, cells.size())
                .mapToObj(frame -> frame(cells.get(frame), frame == Card.FRAMES - 1))
                .collect(joining(" "));
        // Columns with those headings may as well hold running totals.
        return card(balls, format).filter(card -> card.total() > 0).isPresent() ? balls : "";
    }

    static Optional<Card> card(String balls, Format format) {
        return Bowled.card(balls, format).filter(Card::finished);
    }

    private static String frame(String cell, boolean tenth) {
        if (!COUNTS.matcher(cell).matches() || (tenth && cell.matches("\\d/\\d"))) {
            return cell.replaceAll("\\{[^}]*}|.", "$0 ").strip();
        }
        return !tenth && cell.matches("10 ?/ ?0") ? "10" : cell.replace('/', ' ');
    }
}
