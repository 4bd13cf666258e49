package pipsandpins.text;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Matches words despite typos, case, accents and punctuation. */
public final class Spelling {
    private static final int MOST_TYPOS = 2;

    private Spelling() {}

    /** In lower case, with neither accents nor anything between the letters and digits. */
    public static String bare(String text) {
        String plain = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
        return plain.replace("æ", "ae").replace("ø", "o").replaceAll("[^\\p{L}\\d]", "");
    }

    /** The first of the known words that is nearest to what was typed, if any is near. */
    public static Optional<String> nearest(String text, Collection<String> known) {
        String typed = bare(Names.quote(text));
        return known.stream()
                .min(Comparator.comparingInt(word -> distance(typed, bare(word))))
                .filter(word -> distance(typed, bare(word)) <= Math.min(MOST_TYPOS, typed.length() / 2))
                .or(() -> known.stream()
                        .filter(word -> typed.length() > 2
                                && bare(word).length() > 2
                                && (bare(word).startsWith(typed) || typed.startsWith(bare(word))))
                        .findFirst());
    }

    /** Letters to add, drop, change or swap with a neighbour to turn one word into the other. */
    private static int distance(String a, String b) {
        int[][] d = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                d[i][j] = i == 0 || j == 0
                        ? i + j
                        : Math.min(
                                Math.min(d[i - 1][j], d[i][j - 1]) + 1,
                                d[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
                }
            }
        }
        return d[a.length()][b.length()];
    }
}
