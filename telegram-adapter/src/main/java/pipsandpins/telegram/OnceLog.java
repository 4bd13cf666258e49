package pipsandpins.telegram;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import org.slf4j.Logger;
import pipsandpins.chat.Stopwatch;

/** Logs a cause when it appears, and not again while it keeps recurring. */
final class OnceLog {
    private static final int MOST_CAUSES = 100;
    private final Logger log;
    private final Cache<String, Boolean> recent;

    OnceLog(Logger log, Clock clock) {
        this.log = log;
        recent = Caffeine.newBuilder()
                .maximumSize(MOST_CAUSES)
                .expireAfterAccess(Duration.ofMinutes(10))
                .ticker(new Stopwatch(clock)::nanos)
                .executor(Runnable::run)
                .build();
    }

    void warn(String cause) {
        if (recent.asMap().putIfAbsent(cause, true) == null) {
            log.warn(cause);
        }
    }
}
