package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.List;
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
     * @param tab the sheet's name in a workbook, or else empty
     * @param carried whether its date or week comes from a row above
     */
    public record Entry(int line, String key, Bowled bowled, String tab, boolean carried) {
        public Entry(int line, String key, Bowled bowled) {
            this(line, key, bowled, "", false);
        }

        Skip skipped(Skip.Reason reason) {
            return new Skip(line, reason, "", tab);
        }
    }

    /** Reads a whole sheet into memory, in any of the layouts in docs/spreadsheets.md. Give the order of its dates if that was unclear. */
    public static Sheet read(String text, Optional<DateOrder> order) throws BadSheet {
        OpenSheet open = OpenSheet.of(SheetFile.ofText(text), order);
        Sheet sheet = new Sheet(new ArrayList<>(), new ArrayList<>(), open.sources(), open.standings());
        open.read(sheet.entries()::add, sheet.skips()::add);
        return sheet;
    }
}
