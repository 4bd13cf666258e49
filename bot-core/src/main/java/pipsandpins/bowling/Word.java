package pipsandpins.bowling;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A run of characters between separators, cut into the balls that it names. */
record Word(String text, Kind kind, List<Sign> signs) {
    static final String CIRCLED = "⓪①②③④⑤⑥⑦⑧⑨";
    private static final Pattern SEPARATORS = Pattern.compile("[ ,|\\[\\]()]+");
    private static final Predicate<String> COUNT = Pattern.compile("10|\\d").asMatchPredicate();
    /** An S goes with the digit after it, or else with what stands before it. */
    private static final Pattern SIGN = Pattern.compile("S\\d|[^S]S(?!\\d)|.");

    enum Kind {
        SINGLE,
        JOINED,
        PACKED
    }
    /**
     * How a split is marked. An S may stand before or after its ball, so {@link Line} may move it; a circled digit is
     * its own ball.
     */
    enum Split {
        NONE,
        LETTER,
        CIRCLE
    }

    /** One ball as written: a count, X, /, -, G or F; or a stray S. */
    record Sign(String symbol, Split split) {
        static Sign of(String text) {
            int circled = CIRCLED.indexOf(text.charAt(0));
            if (circled >= 0) {
                return new Sign(Integer.toString(circled), Split.CIRCLE);
            }
            return text.length() == 2 && text.contains("S")
                    ? new Sign(text.replace("S", ""), Split.LETTER)
                    : new Sign(text, Split.NONE);
        }

        boolean is(String plain) {
            return split == Split.NONE && symbol.equals(plain);
        }
    }

    static List<Word> split(String line) {
        return SEPARATORS
                .splitAsStream(line)
                .filter(text -> !text.isEmpty())
                .map(Word::of)
                .toList();
    }

    private static Word of(String text) {
        List<String> counts = List.of(text.split("-", -1));
        if (counts.stream().allMatch(COUNT)) {
            return new Word(
                    text,
                    counts.size() == 1 ? Kind.SINGLE : Kind.JOINED,
                    counts.stream().map(Sign::of).toList());
        }
        List<Sign> signs = SIGN.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(Sign::of)
                .toList();
        return new Word(text, signs.size() == 1 ? Kind.SINGLE : Kind.PACKED, signs);
    }

    boolean strike() {
        return text.equals("X") || text.equals("10");
    }

    /** Digits with an optional minus, which in a ball list can only be a count. */
    boolean number() {
        return text.matches("-?\\d+");
    }
}
