package pipsandpins.table.bot.game;

import java.time.Duration;
import java.util.Map;
import pipsandpins.engine.Settings;

/** The setting for how long a turn may take. It is stored in seconds, with 0 for no limit. */
public final class TurnTime {
    public static final String SETTING = "turn";

    private TurnTime() {}

    public static Duration of(Settings settings) {
        return settings.get(SETTING).map(Long::valueOf).map(Duration::ofSeconds).orElse(Duration.ZERO);
    }

    public static Map<String, String> asDefault(Duration time) {
        return Map.of(SETTING, "" + time.toSeconds());
    }
}
