package pipsandpins.bowling;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The labels that tell a sheet's undated games apart. They are stored and exported, so their form is fixed. */
public final class Nights {
    private static final String SEASON = "season ";
    private static final Pattern ROW = Pattern.compile("^row (\\d{1,9})");

    private static final Pattern MATCH = Pattern.compile("week \\d+ league \\d+(?: team \\d+)?");
    private static final Pattern WEEK = Pattern.compile("^week \\S+");

    private static final Pattern BEFORE_SEASON = Pattern.compile("^(?:week \\S+|row \\d+|season) ?");

    private Nights() {}

    public static String week(String week, String season) {
        return ("week " + week + " " + season).strip();
    }

    /** A team's match in the bot's own league, with the team counted from 1. */
    public static String match(int week, int season, int team) {
        return week("" + week, "league " + season + " team " + team);
    }

    public static boolean isMatch(String label) {
        return MATCH.matcher(label).matches();
    }

    /** Whether both are matches, and not the same one. An imported label may name no team. */
    static boolean differentMatches(String one, String other) {
        return isMatch(one)
                && isMatch(other)
                && !(one + " ").startsWith(other + " ")
                && !(other + " ").startsWith(one + " ");
    }

    /** Such as "week 3", whatever the season. Empty if the label names no week. */
    public static Optional<String> weekIn(String label) {
        return WEEK.matcher(label).results().map(MatchResult::group).findFirst();
    }

    /** The number of a night that is known only as a bowler's nth row, or 0. */
    public static int rowIn(String label) {
        return ROW.matcher(label)
                .results()
                .mapToInt(row -> Integer.parseInt(row.group(1)))
                .findFirst()
                .orElse(0);
    }

    /** A night known only as a bowler's nth row. */
    public static String row(int number, String season) {
        return ("row " + number + " " + season).strip();
    }

    /** Games known only to belong to a season. */
    public static String season(String season) {
        return season.isEmpty() ? "" : SEASON + season;
    }

    /** Empty if the label names none. */
    public static String seasonIn(String label) {
        return BEFORE_SEASON.matcher(label).replaceFirst("");
    }

    /** The label without its row number, which changes when the sheet is sorted another way. */
    public static String lasting(String label) {
        return label.startsWith("row ") ? ROW.matcher(label).replaceFirst("") : label;
    }

    /** Whether games with this label were bowled together, and so can make a series. */
    static boolean single(String label) {
        return !label.isEmpty() && !label.startsWith(SEASON);
    }
}
