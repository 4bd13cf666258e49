package pipsandpins.sheet;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.function.BiConsumer;

/** Games as games.csv, games-2.csv and so on, each small enough to be imported. */
final class GamesFiles {
    /**
     * A file that is this full ends with its bowler. An import takes games that equal stored ones for the same, so it
     * could drop some of a night that two files share.
     */
    private static final double NEARLY_FULL = 0.8;

    private static final double FULL = 0.99;

    private final List<String> headings;
    private final BiConsumer<String, byte[]> finished;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private CsvFile file;
    private int files;
    private int rows;
    private String bowler = "";

    GamesFiles(List<String> headings, BiConsumer<String, byte[]> finished) {
        this.headings = headings;
        this.finished = finished;
        file = new CsvFile(bytes, headings);
    }

    void add(String name, List<?> row) {
        double fullness = Math.max((double) rows / Grid.MOST_ROWS, (double) bytes.size() / SheetFile.LARGEST);
        if (fullness >= (name.equals(bowler) ? FULL : NEARLY_FULL)) {
            finish();
            bytes.reset();
            file = new CsvFile(bytes, headings);
            rows = 0;
        }
        file.row(row);
        rows++;
        bowler = name;
    }

    void finish() {
        finished.accept(++files == 1 ? "games.csv" : "games-" + files + ".csv", bytes.toByteArray());
    }
}
