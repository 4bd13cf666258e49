package pipsandpins.engine;

import java.time.Duration;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.bowling.Handicap;
import pipsandpins.text.Words;

/** A server's settings, with the defaults for those never set. {@code /settings} checks a value before it is stored. */
public record Settings(Map<String, String> stored, Duration defaultTurnTime) {
    /** The first release's settings, stored under their names in lower case. A feature may add others. */
    public enum Name {
        LANGUAGE,
        TIMEZONE,
        TURN,
        GAME,
        HANDICAP,
        MINGAMES,
        OTHERS
    }

    private static final int MINIMUM_GAMES = 3;

    public Optional<String> language() {
        return get(Name.LANGUAGE);
    }

    public ZoneId zone() {
        return ZoneId.of(get(Name.TIMEZONE).orElse("UTC"));
    }
    /** Zero for no limit. */
    public Duration turnTime() {
        return get(Name.TURN)
                .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
                .orElse(defaultTurnTime);
    }

    /** Games needed for a place on the boards of averages and rates. */
    public int minimumGames() {
        return get(Name.MINGAMES).map(Integer::valueOf).orElse(MINIMUM_GAMES);
    }
    /** Whether members, and not just admins, may record bowling for others. */
    public boolean recordForOthers() {
        return get(Name.OTHERS).map(Boolean::valueOf).orElse(true);
    }

    /** Stored as percent, basis and cap with spaces between. */
    public Handicap handicap() {
        return get(Name.HANDICAP)
                .map(value -> Stream.of(value.split(" ")).map(Integer::valueOf).toList())
                .map(parts -> new Handicap(parts.get(0), parts.get(1), parts.get(2)))
                .orElse(Handicap.STANDARD);
    }

    /** These settings with one changed; an empty value is the default. */
    public Settings with(Name name, String value) {
        return with(Words.key(name), value);
    }

    public Settings with(String key, String value) {
        Map<String, String> changed = new HashMap<>(stored);
        changed.put(key, value);
        return new Settings(changed, defaultTurnTime);
    }

    private Optional<String> get(Name name) {
        return get(Words.key(name));
    }

    /** Empty while the setting has its default. */
    public Optional<String> get(String key) {
        return Optional.ofNullable(stored.get(key)).filter(value -> !value.isEmpty());
    }
}
