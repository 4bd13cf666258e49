package pipsandpins.bowling;

import java.util.regex.Pattern;

/** The labels that tell a sheet's undated games apart. They are stored and exported, so their form is fixed. */
public final class Nights {
    private static final String SEASON = "season ";
    private static final Pattern ROW = Pattern.compile("^row \\d+");

    private Nights() {}

    public static String week(String week, String season) {
        return ("week " + week + " " + season).strip();
    }

    /** A night known only as a bowler's nth row. */
    public static String row(int number, String season) {
        return ("row " + number + " " + season).strip();
    }

    /** Games known only to belong to a season. */
    public static String season(String season) {
        return season.isEmpty() ? "" : SEASON + season;
    }

    /** What stays of a label when the sheet is sorted another way. */
    public static String lasting(String label) {
        return label.startsWith("row ") ? ROW.matcher(label).replaceFirst("") : label;
    }

    /** Whether games with this label were bowled together, and so can make a series. */
    static boolean single(String label) {
        return !label.isEmpty() && !label.startsWith(SEASON);
    }
}
