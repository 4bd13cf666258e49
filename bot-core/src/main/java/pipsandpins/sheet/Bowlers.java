package pipsandpins.sheet;

import java.util.Set;
import java.util.regex.Pattern;

/** What stands where a bowler's name should. */
final class Bowlers {
    private static final Set<String> NOBODY = Set.of(
            "vacant",
            "vacancy",
            "vakant",
            "blind",
            "absent",
            "bye",
            "total",
            "totals",
            "grandtotal",
            "teamtotal",
            "teamaverage",
            "teamavg",
            "teamhandicap",
            "sum",
            "average",
            "avg",
            "summa",
            "totalt",
            "snitt",
            "ialt",
            "handicap",
            "hcp",
            "snit");
    private static final Pattern SUBSTITUTE = Pattern.compile("(?i) ?\\((?:sub\\.?|substitute)\\)$");

    private static final Pattern NUMBER = Pattern.compile("\\d+$");

    private Bowlers() {}

    /** A sum or an empty place, perhaps with a number. */
    static boolean nobody(String name) {
        return NOBODY.contains(NUMBER.matcher(Column.plain(name)).replaceFirst(""));
    }

    static String withoutRole(String name) {
        return name.endsWith(")") ? SUBSTITUTE.matcher(name).replaceFirst("") : name;
    }
}
