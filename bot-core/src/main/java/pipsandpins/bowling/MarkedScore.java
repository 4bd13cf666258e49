package pipsandpins.bowling;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A score with a letter before it, as league programs print them. */
public record MarkedScore(int pins, boolean bowled) {
    private static final Pattern MARKED = Pattern.compile("(?i)([abvx])(\\d{1,3})");

    /** An a, b or v marks an absent, blind or vacancy score, and an x one that was bowled. Empty for anything else. */
    public static Optional<MarkedScore> read(String text) {
        Matcher parts = MARKED.matcher(text);
        return parts.matches() && Integer.parseInt(parts.group(2)) <= Card.PERFECT
                ? Optional.of(new MarkedScore(
                        Integer.parseInt(parts.group(2)), parts.group(1).equalsIgnoreCase("x")))
                : Optional.empty();
    }
}
