package pipsandpins.league;

import java.util.Map;

/**
 * Stands in for the lines of a season's first weeks. Later matches need only their sums, and those are quicker to read.
 *
 * @param last the last of those weeks
 * @param sums by bowler
 */
public record EarlierWeeks(int last, Map<String, Averages.Sum> sums) {
    public static final EarlierWeeks NONE = new EarlierWeeks(0, Map.of());
}
