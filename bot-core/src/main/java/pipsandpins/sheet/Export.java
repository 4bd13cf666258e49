package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Career;
import pipsandpins.text.Words;

/** Writes a server's bowling as CSV files, and as a workbook with the same tables. */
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

    private final GamesFiles games;
    private final BiConsumer<String, byte[]> files;
    private final List<List<?>> firstGames = new ArrayList<>();
    private final List<List<?>> standings = new ArrayList<>();

    /** A further file, and a further sheet of the workbook. */
    public record Table(String name, List<String> headings, List<List<?>> rows) {}

    /** Each file is handed over as it is finished, since a large server's would not all fit in memory as text. */
    public Export(BiConsumer<String, byte[]> files) {
        this.files = files;
        games = new GamesFiles(GAMES, files);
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
        games.add(name, row);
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

    /**
     * Writes what is left, and tells whether there is a workbook.
     *
     * @param current further files, which are sheets of the workbook too
     * @param earlier further files that are not, since an import would take them for part of the current ones
     */
    public boolean finish(List<Table> current, List<Table> earlier) {
        games.finish();
        files.accept("standings.csv", CsvFile.of(STANDINGS, standings));
        Stream.concat(current.stream(), earlier.stream())
                .forEach(table -> files.accept(table.name() + ".csv", CsvFile.of(table.headings(), table.rows())));
        Optional<byte[]> workbook = workbook(current);
        workbook.ifPresent(bytes -> files.accept("bowling.xlsx", bytes));
        return workbook.isPresent();
    }

    /** A workbook with nothing but these headings. */
    public static byte[] template(List<String> headings) {
        WorkbookFile book = new WorkbookFile();
        book.sheet("games", headings, List.of());
        return book.finish();
    }

    /** Empty if there are too many games. */
    private Optional<byte[]> workbook(List<Table> more) {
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
