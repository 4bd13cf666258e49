package pipsandpins.sheet.merge;

import java.util.List;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Origin;

/**
 * One bowler's games on a team's sheet that a file brings.
 *
 *
 * @param replaces the entry of the sheet that it replaces, or empty
 */
public record SheetLine(Origin sheet, List<Bowled> games, String replaces) {}
