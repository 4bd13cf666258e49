package pipsandpins.sheet;

import pipsandpins.bowling.Bowled;

/**
 * A result in a sheet, with the bowler's name where the id will go.
 *
 * @param key tells namesakes apart in our own export; otherwise empty
 * @param tab the sheet's name in a workbook, or else empty
 * @param carried whether its date or week comes from a row above
 */
public record SheetEntry(int line, String key, Bowled bowled, String tab, boolean carried) {
    public Skip skipped(Skip.Reason reason) {
        return new Skip(line, reason, "", tab);
    }
}
