package pipsandpins.text;

import java.text.Bidi;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import pipsandpins.chat.Monospace;

/** Makes any name safe to show. */
public final class Names {
    private static final int LONGEST = 128;
    /** Control and direction characters, and unpaired surrogates. The joiners stay: emoji and Persian need them. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Cf}&&[^\\u200c\\u200d]]");

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\u2800\\u3164]+");

    /** Limits a name's length in chars too, since combining accents take no columns. */
    private static final int MOST_CHARS_A_COLUMN = 3;

    private static final String LEFT_TO_RIGHT = "\u200e";

    /** What a reader takes for one character. */
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private Names() {}

    /** A name as it is stored: one line, trimmed, with nothing invisible. May be empty. */
    public static String clean(String name) {
        if (name.length() <= LONGEST && plain(name)) {
            return name;
        }
        String visible = INVISIBLE
                .matcher(SPACES.matcher(name).replaceAll(" "))
                .replaceAll("")
                .strip();
        return Normalizer.normalize(
                        visible.substring(
                                0,
                                visible.offsetByCodePoints(
                                        0, Math.min(LONGEST, visible.codePointCount(0, visible.length())))),
                        Normalizer.Form.NFC)
                .strip();
    }

    /** ASCII words with single spaces between, as nearly every name and every cell of a sheet is. */
    private static boolean plain(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c < ' '
                    || c > '~'
                    || (c == ' ' && (at == 0 || at == text.length() - 1 || text.charAt(at - 1) == ' '))) {
                return false;
            }
        }
        return true;
    }

    /** What two spellings of one name have in common. */
    public static String key(String name) {
        return withStraightApostrophes(clean(name).toLowerCase(Locale.ROOT));
    }

    /** Replaces curly apostrophes, and the accents that are typed in their place, with a straight one. */
    public static String withStraightApostrophes(String text) {
        return text.replace('’', '\'')
                .replace('‘', '\'')
                .replace('ʼ', '\'')
                .replace('´', '\'')
                .replace('`', '\'');
    }

    /** A clean name in at most this many columns. */
    public static String shorten(String name, int columns) {
        String shown = Monospace.width(name) <= columns && name.length() <= columns * MOST_CHARS_A_COLUMN
                ? name
                : cut(name, columns - 1) + "…";
        return isolated(shown);
    }

    /** As much of a clean name as fits, with no sign that it goes on. */
    static String start(String name, int columns) {
        return isolated(cut(name, columns));
    }

    /** Without the marks, a right-to-left name would pull the numbers after it to its other side. */
    private static String isolated(String name) {
        return Bidi.requiresBidi(name.toCharArray(), 0, name.length()) ? LEFT_TO_RIGHT + name + LEFT_TO_RIGHT : name;
    }

    /** A user's text, cleaned and shortened for quoting in a reply. */
    public static String quote(String text) {
        return shorten(clean(text), Labels.SENTENCE_COLUMNS);
    }

    private static String cut(String name, int columns) {
        StringBuilder kept = new StringBuilder();
        int used = 0;
        for (String grapheme :
                GRAPHEME.matcher(name).results().map(MatchResult::group).toList()) {
            used += Monospace.width(grapheme);
            if (used > columns || kept.length() + grapheme.length() > columns * MOST_CHARS_A_COLUMN) {
                break;
            }
            kept.append(grapheme);
        }
        return kept.toString();
    }
}
