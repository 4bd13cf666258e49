package pipsandpins.bowling;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads a line of bare numbers as the totals of several games, where balls cannot be meant. */
final class Totals {
    private static final Predicate<String> POSSIBLE =
            Pattern.compile("1[1-9]|[2-9]\\d|[12]\\d\\d|300").asMatchPredicate();
    private static final Pattern JOINED = Pattern.compile("^\\d{1,4}+(?: ?- ?\\d{1,4}+){1,9}$");
    /** More words could be the frames of a game, unless one before the tenth has three digits. */
    private static final int MOST = 9;

    /** A two-digit frame scores at most this, so a higher stated total per word means that the words are games. */
    private static final int BEYOND_A_FRAME = 20;

    private Totals() {}

    static boolean possible(String word) {
        return POSSIBLE.test(word);
    }

    /** Takes a line such as {@code 180-190-200} apart, where each hyphen would otherwise be a miss. */
    static String apart(String line) {
        return JOINED.matcher(line.strip()).replaceAll(found -> {
            List<String> parts = List.of(found.group().split(" ?- ?", -1));
            return parts.stream().anyMatch(part -> part.length() == 3 && possible(part))
                            && parts.stream().allMatch(part -> part.length() > 1)
                    ? String.join(" ", parts)
                    : found.group();
        });
    }

    /** Empty if the words are to be read as balls. */
    static Optional<List<Score>> read(List<String> words, Optional<BigInteger> stated) throws Misread {
        if (stated.isEmpty() && endsInItsSum(words)) {
            List<String> games = words.subList(0, words.size() - 1);
            String last = words.get(games.size());
            if (possible(last)) {
                throw new Misread(Reading.Cause.LAST_IS_SUM, Card.FRAMES, last, withSum(games), withSum(words));
            }
            return Optional.of(scores(games));
        }
        if (!allPossible(words)) {
            return Optional.empty();
        }
        boolean agrees = stated.equals(Optional.of(BigInteger.valueOf(sum(words))));
        boolean beyondFrames = stated.filter(
                        total -> total.compareTo(BigInteger.valueOf((long) BEYOND_A_FRAME * words.size())) > 0)
                .isPresent();
        if (!agrees && !beyondFrames && words.stream().allMatch(word -> word.length() < 3)) {
            return Optional.empty();
        }
        if (stated.isPresent() && !agrees) {
            throw new Misread(Reading.Cause.SERIES_DIFFERS, Card.FRAMES, stated.get(), sum(words));
        }
        return Optional.of(scores(words));
    }

    static boolean allPossible(List<String> words) {
        return !words.isEmpty()
                && (words.size() <= MOST || words.stream().limit(MOST).anyMatch(word -> word.length() == 3))
                && words.stream().allMatch(POSSIBLE);
    }

    /** The one way to write them that leaves no doubt. */
    static String withSum(List<String> totals) {
        return String.join(" ", totals) + " = " + sum(totals);
    }

    private static boolean endsInItsSum(List<String> words) {
        int last = words.size() - 1;
        return last >= 2
                && words.get(last).length() >= 3
                && allPossible(words.subList(0, last))
                && words.get(last).equals("" + sum(words.subList(0, last)));
    }

    private static int sum(List<String> totals) {
        return totals.stream().mapToInt(Integer::parseInt).sum();
    }

    private static List<Score> scores(List<String> totals) {
        return totals.stream().map(total -> Score.of(Integer.parseInt(total))).toList();
    }
}
