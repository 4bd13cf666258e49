package pipsandpins.text;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Matches words despite typos, case, accents and punctuation. */
public final class Spelling {
    private static final int MOST_TYPOS = 2;

    private static final DamerauLevenshteinDistance TYPOS = new DamerauLevenshteinDistance();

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
                .min(Comparator.comparingInt(word -> TYPOS.apply(typed, bare(word))))
                .filter(word -> TYPOS.apply(typed, bare(word)) <= Math.min(MOST_TYPOS, typed.length() / 2))
                .or(() -> known.stream()
                        .filter(word -> typed.length() > 2
                                && bare(word).length() > 2
                                && (bare(word).startsWith(typed) || typed.startsWith(bare(word))))
                        .findFirst());
    }
}
