package pipsandpins.bowling;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The labels that tell a sheet's undated games apart. They are stored and exported, so their form is fixed. */
public final class Nights {
    private static final String SEASON = "season ";
    private static final Pattern ROW = Pattern.compile("^row \\d+");

    private static final Pattern LEAGUE_WEEK = Pattern.compile("(week \\d+) league \\d+");

    private static final Pattern BEFORE_SEASON = Pattern.compile("^(?:week \\S+|row \\d+|season) ?");

    private Nights() {}

    public static String week(String week, String season) {
        return ("week " + week + " " + season).strip();
    }

    /** A week of the bot's own league. */
    public static String leagueWeek(int week, int season) {
        return week("" + week, "league " + season);
    }

    /** What a club's own sheet calls such a week. Empty for any other night. */
    public static Optional<String> plainWeek(String label) {
        return Optional.of(LEAGUE_WEEK.matcher(label)).filter(Matcher::matches).map(week -> week.group(1));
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
