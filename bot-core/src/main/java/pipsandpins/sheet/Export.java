package pipsandpins.sheet;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Career;
import pipsandpins.text.Words;

/** Writes a server's bowling as two CSV files, and as a workbook with the same two sheets. */
public final class Export {
    static final List<String> STANDINGS =
            List.of("player", "games", "pins", "average", "high", "high series", "handicap");
    private static final List<String> GAMES = List.of(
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

    /** About as many as fit the size that an import takes, once unzipped. */
    public static final int MOST_IN_A_WORKBOOK = 15_000;

    private final CsvFile games;
    private final List<List<?>> firstGames = new ArrayList<>();
    private final List<List<?>> standings = new ArrayList<>();

    /** A further file, and a further sheet of the workbook. */
    public record Table(String name, List<String> headings, List<List<?>> rows) {}

    /** The games go straight to this stream, since a large server's would not fit in memory as text. */
    public Export(OutputStream games) {
        this.games = new CsvFile(games, GAMES);
    }

    public void game(String name, String key, Bowled bowled) {
        List<Object> totals = bowled.summary()
                ? List.of(bowled.games(), bowled.pins(), bowled.high(), bowled.series())
                : List.of("", "", "", "");
        List<Object> row = List.of(
                name,
                Objects.<Object>requireNonNullElse(bowled.day(), ""),
                bowled.summary() ? "" : bowled.pins(),
                bowled.balls(),
                Words.key(bowled.format()),
                bowled.night(),
                totals.get(0),
                totals.get(1),
                totals.get(2),
                totals.get(3),
                key);
        games.row(row);
        if (firstGames.size() <= MOST_IN_A_WORKBOOK) {
            firstGames.add(row);
        }
    }

    public void standing(String name, Career career) {
        Career.Sum sum = career.counted();
        standings.add(List.of(
                name,
                sum.games(),
                sum.pins(),
                sum.average(),
                career.high(),
                career.highSeries() == 0 ? "" : career.highSeries(),
                sum.games() == 0 ? "" : career.handicap().forAverage(sum.average())));
    }

    public byte[] standings() {
        return CsvFile.of(STANDINGS, standings);
    }

    /** A workbook with nothing but these headings. */
    public static byte[] template(List<String> headings) {
        WorkbookFile book = new WorkbookFile();
        book.sheet("games", headings, List.of());
        return book.finish();
    }

    /** Empty if there are too many games. */
    public Optional<byte[]> workbook(List<Table> more) {
        if (firstGames.size()
                        + more.stream().mapToInt(table -> table.rows().size()).sum()
                > MOST_IN_A_WORKBOOK) {
            return Optional.empty();
        }
        WorkbookFile book = new WorkbookFile();
        book.sheet("games", GAMES, firstGames);
        book.sheet("standings", STANDINGS, standings);
        more.forEach(table -> book.sheet(table.name(), table.headings(), table.rows()));
        return Optional.of(book.finish());
    }
}
