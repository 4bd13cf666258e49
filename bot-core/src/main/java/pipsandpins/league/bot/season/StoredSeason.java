package pipsandpins.league.bot.season;

import java.util.Map;
import pipsandpins.league.EarlierWeeks;
import pipsandpins.league.Season;
import pipsandpins.league.TeamWeek;

/**
 * One of a server's seasons as it was read. They are numbered from 1.
 *
 * @param entry that of its terms and teams; empty if it has not been saved
 * @param sheets each sheet's entry
 * @param stamp the league's when this was read
 * @param earlier the weeks whose lines were not read
 */
public record StoredSeason(
        int number, Season season, String entry, Map<TeamWeek, String> sheets, String stamp, EarlierWeeks earlier) {
    public boolean saved() {
        return !entry.isEmpty();
    }
}
