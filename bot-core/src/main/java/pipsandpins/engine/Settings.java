package pipsandpins.engine;

import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A server's settings. {@code /settings} checks a value before it is stored.
 *
 * @param defaults the operator's, for servers that have not set their own
 */
public record Settings(Map<String, String> stored, Map<String, String> defaults) {
    public static final String LANGUAGE = "language";
    public static final String TIME_ZONE = "timezone";

    public Optional<String> language() {
        return get(LANGUAGE);
    }

    /** Whether anyone has said which it is. */
    public boolean hasZone() {
        return get(TIME_ZONE).isPresent();
    }

    public ZoneId zone() {
        return ZoneId.of(get(TIME_ZONE).orElse("UTC"));
    }

    /** Empty if neither the server nor the operator has set it. */
    public Optional<String> get(String key) {
        return Optional.ofNullable(stored.get(key))
                .filter(value -> !value.isEmpty())
                .or(() -> Optional.ofNullable(defaults.get(key)));
    }

    /** These settings with one changed; an empty value is the default. */
    public Settings with(String key, String value) {
        Map<String, String> changed = new HashMap<>(stored);
        changed.put(key, value);
        return new Settings(changed, defaults);
    }
}
