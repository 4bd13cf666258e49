package pipsandpins.bowling;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A way of scoring. Only traditional games enter averages. */
public enum Format {
    TRADITIONAL,
    /** World Bowling's current-frame scoring: a strike is 30, a spare 10 plus the first ball, and no fill balls. */
    WORLD,
    /** Nine pins on a full rack count as a strike. */
    NOTAP;

    /** Other names in use, in lower case and without punctuation. */
    public static final Map<String, String> SYNONYMS = Map.of(
            "worldbowling",
            "world",
            "currentframe",
            "world",
            "9pin",
            "notap",
            "ninepin",
            "notap",
            "9pinnotap",
            "notap",
            "ninepinnotap",
            "notap");

    public static Optional<Format> named(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replace("-", "");
        return Stream.of(values())
                .filter(format -> format.name().equalsIgnoreCase(SYNONYMS.getOrDefault(plain, plain)))
                .findFirst();
    }
}
