package pipsandpins.text;

import java.text.Bidi;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes any name safe to show, and measures it as a monospace font would. */
public final class Names {
    private static final int LONGEST = 128;
    /** Control and direction characters, and unpaired surrogates. The joiners stay: emoji and Persian need them. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Cf}&&[^\\u200c\\u200d]]");

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\u2800\\u3164]+");
    private static final Pattern PLAIN = Pattern.compile("(?:[!-~]++(?: [!-~]++)*+)?");
    private static final Pattern GRAPHEME = Pattern.compile("\\X");
    /** Piled-up accents make one character of any length. */
    private static final int MOST_CHARS_A_COLUMN = 3;

    private static final String LEFT_TO_RIGHT = "\u200e";

    private Names() {}

    /** A name as it is stored: one line, trimmed, with nothing invisible. May be empty. */
    public static String clean(String name) {
        if (name.length() <= LONGEST && PLAIN.matcher(name).matches()) {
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

    /** What two spellings of one name have in common. */
    public static String key(String name) {
        return clean(name).toLowerCase(Locale.ROOT);
    }

    /** A clean name in at most this many columns. */
    public static String shorten(String name, int columns) {
        if (name.length() <= columns && simple(name)) {
            return name;
        }
        String shown = width(name) <= columns && name.length() <= columns * MOST_CHARS_A_COLUMN
                ? name
                : cut(name, columns - 1) + "…";
        // Without the mark, a right-to-left name would pull the numbers after it to its other side.
        return Bidi.requiresBidi(shown.toCharArray(), 0, shown.length())
                ? LEFT_TO_RIGHT + shown + LEFT_TO_RIGHT
                : shown;
    }

    /** Something a user typed, short and tame enough to quote back. */
    public static String quote(String text) {
        return shorten(clean(text), Labels.SENTENCE_COLUMNS);
    }

    public static int width(String text) {
        return simple(text)
                ? text.length()
                : graphemes(text).mapToInt(Names::columns).sum();
    }

    private static String cut(String name, int columns) {
        StringBuilder kept = new StringBuilder();
        int used = 0;
        for (String grapheme : graphemes(name).toList()) {
            used += columns(grapheme);
            if (used > columns || kept.length() + grapheme.length() > columns * MOST_CHARS_A_COLUMN) {
                break;
            }
            kept.append(grapheme);
        }
        return kept.toString();
    }

    /** Whether each char is one column, as in most names and every score bar. This is asked many times a move. */
    private static boolean simple(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 0x300 && (c < '─' || c > '◿') && c != '‹') {
                return false;
            }
        }
        return true;
    }

    private static Stream<String> graphemes(String text) {
        return GRAPHEME.matcher(text).results().map(MatchResult::group);
    }

    private static int columns(String grapheme) {
        int first = grapheme.codePointAt(0);
        if (Character.getType(first) == Character.FORMAT || Character.getType(first) == Character.NON_SPACING_MARK) {
            return 0;
        }
        boolean emoji = (first >= 0x1f000 && first <= 0x1faff)
                || (first >= 0x2600 && first <= 0x27bf)
                || grapheme.indexOf(0xfe0f) >= 0;
        boolean eastAsian = (first >= 0x2e80 && first <= 0xa4cf)
                || (first >= 0xac00 && first <= 0xd7a3)
                || (first >= 0xff01 && first <= 0xff60)
                || Character.isIdeographic(first);
        return emoji || eastAsian ? 2 : 1;
    }
}
