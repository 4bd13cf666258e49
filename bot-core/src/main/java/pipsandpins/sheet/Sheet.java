package pipsandpins.sheet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.bowling.Bowled;

/**
 * What a sheet holds.
 *
 * @param sources the headings that names and scores were read from
 * @param standings whether it is our own standings.csv, whose totals cover all that a server had
 */
public record Sheet(List<Entry> entries, List<Skip> skips, List<String> sources, boolean standings) {
    /**
     * A result, with the bowler's name where the id will go.
     *
     * @param key tells namesakes apart in our own export; otherwise empty
     */
    public record Entry(int line, String key, Bowled bowled) {}

    /** Reads a sheet in any of the layouts in docs/bowling.md. Give the order of its dates if that was unclear. */
    public static Sheet read(String text, Optional<DateOrder> order) throws BadSheet {
        Grid grid = Grid.of(text);
        Map<String, Integer> dateCells = new LinkedHashMap<>();
        grid.forEach(row -> {
            if (!row.tooWide()) {
                dateCells.putIfAbsent(row.cell(Column.DATE), row.line());
            }
        });
        RowReader reader = new RowReader(Dates.settle(dateCells, order));
        grid.forEach(reader::read);
        return reader.sheet(grid.header());
    }
}
