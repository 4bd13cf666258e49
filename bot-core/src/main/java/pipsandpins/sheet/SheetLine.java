package pipsandpins.sheet;

import java.util.List;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Telling;

/**
 * One bowler's games on a team's sheet that a file brings.
 *
 * @param telling makes the reports of that sheet
 * @param replaces the entry of the sheet that it replaces, or empty
 */
public record SheetLine(Telling telling, List<Bowled> games, String replaces) {}
