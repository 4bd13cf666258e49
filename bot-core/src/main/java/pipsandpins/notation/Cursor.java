package pipsandpins.notation;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in one roll of a message. Patterns are matched against the text in lower case, with plain spaces and dashes. */
final class Cursor {
    static final int LARGEST_NUMBER = 1_000_000;

    private final String typed;
    private final String plain;
    private final int start;
    private final int end;
    private final Consumer<Habit> habits;
    private int at;

    /** Both texts have the same length, so that a place in one is a place in the other. */
    Cursor(String typed, String plain, int start, int end, Consumer<Habit> habits) {
        this.habits = habits;
        this.typed = typed;
        this.plain = plain;
        this.start = start;
        this.end = end;
        at = start;
    }

    static String spaced(String text) {
        return text.replaceAll("[\\s\\p{Z}\\p{Cc}\\p{Cf}&&[\\x{0}-\\x{ffff}]&&[^\\u200d]]", " ");
    }

    static String plain(String spaced) {
        char[] chars = spaced.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = chars[i] == '−' || Character.getType(chars[i]) == Character.DASH_PUNCTUATION
                    ? '-'
                    : Character.toLowerCase(chars[i]);
        }
        return new String(chars);
    }

    int at() {
        return at;
    }

    /** Where the next thing starts. */
    int next() {
        int next = at;
        while (next < end && plain.charAt(next) == ' ') {
            next++;
        }
        return next;
    }

    boolean done() {
        return next() == end;
    }

    boolean sees(Pattern pattern) {
        return peek(pattern).isPresent();
    }

    Optional<MatchResult> peek(Pattern pattern) {
        Matcher matcher = pattern.matcher(plain).region(at, end);
        return matcher.lookingAt() ? Optional.of(matcher) : Optional.empty();
    }

    Optional<MatchResult> take(Pattern pattern) {
        Optional<MatchResult> found = peek(pattern);
        found.ifPresent(match -> at = match.end());
        return found;
    }

    boolean skip(Pattern pattern) {
        return take(pattern).isPresent();
    }

    String typed(int from, int to) {
        return typed.substring(from, to).strip();
    }

    String plain(int from, int to) {
        return plain.substring(from, to).strip();
    }

    String read() {
        return typed(start, at);
    }

    String rest() {
        return typed(at, end);
    }

    /** The digits of a group, which may have a comparison before them. */
    int number(MatchResult match, int group) throws Misread {
        String digits = match.group(group).replaceFirst("^\\D*+0*+", "");
        if (digits.length() > 7 || (!digits.isEmpty() && Integer.parseInt(digits) > LARGEST_NUMBER)) {
            throw new Misread(Message.Cause.LARGE_NUMBER, match.start(group), LARGEST_NUMBER);
        }
        return digits.isEmpty() ? 0 : Integer.parseInt(digits);
    }

    Misread fault(Message.Cause cause, Object... details) {
        return new Misread(cause, next(), details);
    }

    void note(Habit.Kind kind, String... details) {
        habits.accept(new Habit(kind, List.of(details)));
    }
}
