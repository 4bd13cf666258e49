package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Handicap;
import pipsandpins.bowling.Tally;
import pipsandpins.text.Words;

/** Writes a server's bowling as two CSV files that spreadsheets open safely. */
public final class Export {
    static final List<String> STANDINGS =
            List.of("player", "games", "pins", "average", "high", "high series", "handicap");

    /** A spreadsheet would run a cell that starts so as a formula. A leading apostrophe makes it text. */
    private static final Pattern FORMULA = Pattern.compile("'*[=+@-]");
    /** Without it, Excel reads UTF-8 as Windows-1252. */
    private static final String BYTE_ORDER_MARK = "\ufeff";

    private final StringBuilder games = new StringBuilder(BYTE_ORDER_MARK);
    private final StringBuilder standings = new StringBuilder(BYTE_ORDER_MARK);

    public Export() {
        print(
                games,
                "player",
                "date",
                "score",
                "frames",
                "format",
                "night",
                "games",
                "pins",
                "high",
                "high series",
                "player key");
        print(standings, STANDINGS.toArray());
    }

    public void game(String name, String key, Bowled bowled) {
        List<Object> totals = bowled.summary()
                ? List.of(bowled.games(), bowled.pins(), bowled.high(), bowled.series())
                : List.of("", "", "", "");
        print(
                games,
                guard(name),
                Objects.toString(bowled.day(), ""),
                bowled.summary() ? "" : bowled.pins(),
                guard(bowled.balls()),
                Words.key(bowled.format()),
                guard(bowled.night()),
                totals.get(0),
                totals.get(1),
                totals.get(2),
                totals.get(3),
                key);
    }

    public void standing(String name, Tally tally, Handicap handicap) {
        print(
                standings,
                guard(name),
                tally.games(),
                tally.pins(),
                tally.average(),
                tally.high(),
                tally.highSeries() == 0 ? "" : tally.highSeries(),
                tally.games() == 0 ? "" : handicap.forAverage(tally.average()));
    }

    public byte[] games() {
        return games.toString().getBytes(UTF_8);
    }

    public byte[] standings() {
        return standings.toString().getBytes(UTF_8);
    }

    private static String guard(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    private static void print(StringBuilder file, Object... cells) {
        try {
            CSVFormat.DEFAULT.printRecord(file, cells);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
