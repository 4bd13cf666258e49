package pipsandpins.bowling;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A run of characters between separators, cut into the balls that it names. */
record Word(String text, Kind kind, List<Sign> signs) {
    static final String CIRCLED = "⓪①②③④⑤⑥⑦⑧⑨";
    private static final Pattern SEPARATORS = Pattern.compile("[ ,|\\[\\]()]+");
    private static final Predicate<String> COUNT = Pattern.compile("10|\\d").asMatchPredicate();
    /** A leave, as {@link Notation} has tidied it, straight after a ball. */
    static final Pattern LEAVE = Pattern.compile("(?<=[^ ,|\\[\\](){}])\\{([\\d-]*)}");

    /** An S goes with the digit after it, or else with what stands before it. */
    private static final Pattern SIGN = Pattern.compile("(S\\d|[^S]S(?!\\d)|.)(?:" + LEAVE + ")?");

    private static final Pattern COUNT_SIGN = Pattern.compile("(\\d+)(?:" + LEAVE + ")?");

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

    /** One ball as written: a count, X, /, -, G or F; or a stray S. The leave is what stood in braces after it. */
    record Sign(String symbol, Split split, Optional<String> leave) {
        static Sign of(MatchResult written) {
            String text = written.group(1);
            Optional<String> leave = Optional.ofNullable(written.group(2));
            int circled = CIRCLED.indexOf(text.charAt(0));
            if (circled >= 0) {
                return new Sign(Integer.toString(circled), Split.CIRCLE, leave);
            }
            return text.length() == 2 && text.contains("S")
                    ? new Sign(text.replace("S", ""), Split.LETTER, leave)
                    : new Sign(text, Split.NONE, leave);
        }

        Sign marked(Split other) {
            return new Sign(symbol, other, leave);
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
        boolean counts =
                Stream.of(LEAVE.matcher(text).replaceAll("").split("-", -1)).allMatch(COUNT);
        List<Sign> signs = (counts ? COUNT_SIGN : SIGN)
                .matcher(text)
                .results()
                .map(Sign::of)
                .toList();
        return new Word(text, signs.size() == 1 ? Kind.SINGLE : counts ? Kind.JOINED : Kind.PACKED, signs);
    }

    boolean strike() {
        return text.equals("X") || text.equals("10");
    }

    /** Digits with an optional minus, which in a ball list can only be a count. */
    boolean number() {
        return text.matches("-?\\d+");
    }
}
