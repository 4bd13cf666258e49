package pipsandpins.sheet;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.MarkedScore;
import pipsandpins.text.Names;

/** Whole numbers as spreadsheets write them. */
final class Numbers {
    /** Nearly every cell, and so tried first. */
    private static final Predicate<String> SCORE = Pattern.compile("\\d{1,3}").asMatchPredicate();

    private static final Pattern WHOLE = Pattern.compile("['+]?(\\d{1,8})(?:[.,]0*)?");
    private static final Pattern THOUSANDS = Pattern.compile("(\\d{1,3}([ .,'’])\\d{3}(?:\\2\\d{3})?)(?:[.,]0+)?");

    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(?:[.,]\\d{1,15})?[eE]\\+?0?[0-7]");

    private Numbers() {}

    static Optional<Integer> whole(String cell) {
        if (SCORE.test(cell)) {
            return Optional.of(Integer.valueOf(cell));
        }
        String digits = Normalizer.normalize(cell, Normalizer.Form.NFKC);
        Matcher number = WHOLE.matcher(
                SCIENTIFIC.matcher(digits).matches()
                        ? new BigDecimal(digits.replace(',', '.')).toPlainString()
                        : digits);
        return number.matches() ? Optional.of(Integer.valueOf(number.group(1))) : Optional.empty();
    }

    /** Whether the cell is a whole number above 10. Smaller ones may be headings that number games or frames. */
    static boolean likeAScore(String cell) {
        return whole(cell.strip()).filter(number -> number > Card.FRAMES).isPresent();
    }

    /** A game's pins, or 0 if the cell says that it was not bowled. */
    static Optional<Integer> score(String cell) {
        return whole(cell)
                .filter(pins -> pins <= Card.PERFECT)
                .or(() -> MarkedScore.read(cell).map(marked -> marked.bowled() ? marked.pins() : 0))
                .or(() -> Optional.of(0).filter(none -> Row.nothing(cell) || Bowlers.absent(cell)));
    }

    /** The same for 3 and 3.0, and for any letter case. */
    static String label(String cell) {
        return whole(cell).map(String::valueOf).orElseGet(() -> Names.key(cell));
    }

    /** A whole number up to {@code most}, which decides whether 6.000 is six thousand. 0 if empty, -1 if unreadable. */
    static int count(String cell, int most) {
        Matcher grouped = THOUSANDS.matcher(cell);
        Optional<Integer> thousands = grouped.matches()
                ? Optional.of(Integer.valueOf(grouped.group(1).replaceAll("\\D", "")))
                : Optional.empty();
        return Row.nothing(cell)
                ? 0
                : thousands
                        .filter(number -> number <= most)
                        .or(() -> whole(cell))
                        .filter(number -> number <= most)
                        .orElse(-1);
    }
}
