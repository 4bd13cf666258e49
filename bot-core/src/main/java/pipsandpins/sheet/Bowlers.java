package pipsandpins.sheet;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises name cells that are no bowler, such as "Total" or "Vacant", and strips "(sub)" from names. */
final class Bowlers {
    private static final Set<String> ABSENT = Set.of("absent", "blind", "ciego", "frånvarande", "fraværende");
    private static final Set<String> EMPTY = Set.of("vacant", "vacancy", "vakant", "bye");
    private static final String FIGURE =
            "total[st]?|sum(?:ma)?|average|avg|mean|snitt?|genomsnitt|gennemsnit|medel(?:värde|tal)?|maximum|minimum|ialt|handi[ck]app?|hd?cp|scratch|points|pts|poäng|point|diff(?:erence|erens)?|median|high(?:est)?(?=game|series|score)|^high(?:est)?$|^low(?:est)?$|^overall$";
    private static final String BESIDE_IT =
            "grand|sub|team|lag|hold|bane?|match|game|serie[sr]?|pins|pinfall|won|lost|with|w|med|in[ck]l|plus";

    /** Words for totals, handicap or points, run together as in "scratchtotal" and "banpoäng". */
    private static final Pattern FIGURES =
            Pattern.compile("(?:%2$s)*(?:%1$s)(?:%1$s|%2$s)*".formatted(FIGURE, BESIDE_IT));

    private static final int LONGEST_FIGURE = 40;

    /** As in "Ann hcp", and in the "Ann Average" of a spreadsheet's own subtotals. No surname is among them. */
    private static final Pattern ENDS_IN_A_FIGURE =
            Pattern.compile("(?i).* (?:total|average|avg|snitt|gennemsnit|handi[ck]app?|hd?cp)\\.?");

    /** Headings of a row or column of best scores, which may as well be people's names. */
    private static final Set<String> BEST = Set.of("max", "best", "bäst", "bästa", "bedst", "bedste");

    private static final Pattern HANDICAP = Pattern.compile("handi[ck]ap|hd?cp");

    private static final Set<String> DITTO = Set.of("\"", "”", "''", "〃", "-\"-", "-”-", "ditto", "dito");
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
                || FIGURES.matcher(plain).matches()
                || ENDS_IN_A_FIGURE.matcher(name).matches();
    }

    static boolean best(String name) {
        return name.length() <= LONGEST_FIGURE && BEST.contains(Column.plain(name));
    }

    /** Whether a cell says that its row's scores include a handicap. */
    static boolean handicap(String cell) {
        return nobody(cell) && HANDICAP.matcher(Column.plain(cell)).find();
    }

    static boolean ditto(String name) {
        return DITTO.contains(name);
    }

    /** Whether a cell's whole text says that someone did not bowl. */
    static boolean absent(String cell) {
        return cell.length() > 4 && ABSENT.contains(cell.strip().toLowerCase(Locale.ROOT));
    }

    /** As in "Kit (blind)". */
    static boolean absentee(String name) {
        return name.endsWith(")") && absent(name.substring(name.lastIndexOf('(') + 1, name.length() - 1));
    }

    static boolean error(String name) {
        return ERROR.matcher(name).matches();
    }

    static String withoutRole(String name) {
        return name.endsWith(")") ? SUBSTITUTE.matcher(name).replaceFirst("") : name;
    }
}
