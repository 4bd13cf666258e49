package pipsandpins.sheet;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises name cells that are no bowler, such as "Total" or "Vacant", and strips "(sub)" from names. */
final class Bowlers {
    private static final Set<String> ABSENT = Set.of("absent", "blind", "ciego", "frånvarande", "fraværende");
    private static final Set<String> EMPTY = Set.of("vacant", "vacancy", "vakant", "bye");
    private static final String FIGURE =
            "total[st]?|sum(?:ma)?|average|avg|snitt?|ialt|handi[ck]app?|hd?cp|scratch|points|pts|poäng|point|diff(?:erence|erens)?|median|high(?:est)?(?=game|series|score)|^high(?:est)?$|^low(?:est)?$|^overall$";
    private static final String BESIDE_IT =
            "grand|sub|team|lag|hold|bane?|match|game|serie[sr]?|pins|pinfall|won|lost|with|w|med|in[ck]l|plus";

    /** Words for totals, handicap or points, run together as in "scratchtotal" and "banpoäng". */
    private static final Pattern FIGURES =
            Pattern.compile("(?:%2$s)*(?:%1$s)(?:%1$s|%2$s)*".formatted(FIGURE, BESIDE_IT));

    private static final int LONGEST_FIGURE = 40;

    private static final Pattern SUBSTITUTE = Pattern.compile("(?i) ?\\((?:sub\\.?|substitute)\\)$");

    /** A formula's error, in any language. */
    private static final Pattern ERROR =
            Pattern.compile("#[\\p{Lu}/0_]{2,}[!?]*|Err:\\d+|" + Pattern.quote(TabWriter.UNSAVED));

    private static final Pattern NUMBER = Pattern.compile("\\d+$");

    private Bowlers() {}

    /** A sum or an empty place, perhaps with a number. */
    static boolean nobody(String name) {
        if (name.length() > LONGEST_FIGURE) {
            return false;
        }
        String plain = NUMBER.matcher(Column.plain(name)).replaceFirst("");
        return ABSENT.contains(plain)
                || EMPTY.contains(plain)
                || FIGURES.matcher(plain).matches();
    }

    /** Whether a cell's whole text says that someone did not bowl. */
    static boolean absent(String cell) {
        return cell.length() > 4 && ABSENT.contains(cell.strip().toLowerCase(Locale.ROOT));
    }

    static boolean error(String name) {
        return ERROR.matcher(name).matches();
    }

    static String withoutRole(String name) {
        return name.endsWith(")") ? SUBSTITUTE.matcher(name).replaceFirst("") : name;
    }
}
