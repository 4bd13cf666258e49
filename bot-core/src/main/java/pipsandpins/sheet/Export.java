package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
            List.of("player", "games", "pins", "average", "high", "high series", "handicap", "league");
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
            "player key",
            "league");

    /** About as many as fit the size that an import takes, once unzipped. */
    public static final int MOST_IN_A_WORKBOOK = 15_000;

    private final GamesFiles games;
    private final BiConsumer<String, byte[]> files;
    private final List<List<?>> firstGames = new ArrayList<>();
    private final List<List<?>> standings = new ArrayList<>();
    private boolean leagueDiffers;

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
                key,
                bowled.league() ? "yes" : "");
        games.add(name, row);
        if (firstGames.size() <= MOST_IN_A_WORKBOOK) {
            firstGames.add(row);
        }
    }

    /** A league's handicap, by its name, takes the place of the server's. */
    public void standing(String name, Career career, Optional<Map.Entry<String, Integer>> inLeague) {
        Career.Sum sum = career.counted();
        int servers = career.handicap().forAverage(sum.average());
        leagueDiffers |= inLeague.filter(given -> given.getValue() != servers).isPresent();
        standings.add(List.of(
                name,
                sum.games(),
                sum.pins(),
                sum.average(),
                career.high(),
                career.highSeries() == 0 ? "" : career.highSeries(),
                inLeague.<Object>map(Map.Entry::getValue).orElse(sum.games() == 0 ? "" : servers),
                inLeague.map(Map.Entry::getKey).orElse("")));
    }

    /**
     * Writes what is left, and tells whether there is a workbook.
     *
     * @param current further files, which are sheets of the workbook too
     * @param earlier further files that are not, since an import would take them for part of the current ones
     */
    public boolean finish(List<Table> current, List<Table> earlier) {
        games.finish();
        Stream.of(List.of(standings()), current, earlier)
                .flatMap(List::stream)
                .forEach(table -> files.accept(table.name() + ".csv", CsvFile.of(table.headings(), table.rows())));
        Optional<byte[]> workbook = workbook(current);
        workbook.ifPresent(bytes -> files.accept("bowling.xlsx", bytes));
        return workbook.isPresent();
    }

    /** A workbook with a sheet for each table. */
    public static byte[] template(List<Table> tables) {
        WorkbookFile book = new WorkbookFile();
        tables.forEach(table -> book.sheet(table.name(), table.headings(), table.rows()));
        return book.finish();
    }

    /** The last column is left out where every handicap is the server's too. */
    private Table standings() {
        int columns = STANDINGS.size() - (leagueDiffers ? 0 : 1);
        return new Table(
                "standings",
                STANDINGS.subList(0, columns),
                standings.stream().<List<?>>map(row -> row.subList(0, columns)).toList());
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
        Stream.concat(Stream.of(standings()), more.stream())
                .forEach(table -> book.sheet(table.name(), table.headings(), table.rows()));
        return Optional.of(book.finish());
    }
}
