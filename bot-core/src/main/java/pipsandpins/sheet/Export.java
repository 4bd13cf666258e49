package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    /** Bytes from the start: as text, a large server's games would take several times the memory. */
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

    private final OutputStream games;

    private final ByteArrayOutputStream standings = new ByteArrayOutputStream();

    public Export() {
        this(Optional.empty());
    }

    /** Writes the games to this stream, and keeps none for {@link #games}. */
    public Export(OutputStream games) {
        this(Optional.of(games));
    }

    private Export(Optional<OutputStream> elsewhere) {
        games = elsewhere.orElse(kept);
        Stream.of(games, standings).forEach(file -> write(file, BYTE_ORDER_MARK));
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
        return kept.toByteArray();
    }

    public byte[] standings() {
        return standings.toByteArray();
    }

    private static String guard(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    private static void print(OutputStream file, Object... cells) {
        write(file, CSVFormat.DEFAULT.format(cells) + CSVFormat.DEFAULT.getRecordSeparator());
    }

    private static void write(OutputStream file, String text) {
        try {
            file.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
