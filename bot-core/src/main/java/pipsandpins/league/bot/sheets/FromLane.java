package pipsandpins.league.bot.sheets;

import java.util.List;
import pipsandpins.bowling.Report;
import pipsandpins.store.Change;

/**
 * What comes with a sheet that is made from a lane.
 *
 * @param reports the lane's own, of the sheet's games
 * @param closing nothing while others on the lane may have a sheet to enter
 */
public record FromLane(List<Report> reports, Change closing) {
    public static final FromLane NONE = new FromLane(List.of(), Change.NONE);
}
