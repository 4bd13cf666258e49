package pipsandpins.bot;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import pipsandpins.chat.Stopwatch;

/** Since when players have been able to play. Time before that counts against nobody's turn. */
final class Uptime {
    /** If the system's clock moves more than this against the stopwatch between two checks, it has been set. */
    private static final Duration DRIFT = Duration.ofSeconds(2);

    private final Clock clock;
    private final Stopwatch stopwatch;
    private final LongSupplier failures;
    private long failuresSeen;
    private long offsetSeen;
    private Optional<Instant> connectedSeen = Optional.empty();
    private Instant since = Instant.EPOCH;
    private boolean stepped;

    /** {@code failures} counts database failures. Each one restarts the uptime, since a move may have been lost. */
    Uptime(Clock clock, LongSupplier failures) {
        this.clock = clock;
        this.failures = failures;
        stopwatch = new Stopwatch(clock);
        offsetSeen = offset();
    }

    /** Empty while the platform is away. */
    synchronized Optional<Instant> since(Optional<Instant> connected) {
        if (!connected.equals(connectedSeen)) {
            connectedSeen = connected;
            since = Collections.max(List.of(since, connected.orElse(since)));
        }
        long offset = offset();
        long failed = failures.getAsLong();
        boolean step = Math.abs(offset - offsetSeen) > DRIFT.toMillis();
        if (step || failed != failuresSeen) {
            interrupted();
        }
        stepped |= step;
        offsetSeen = offset;
        failuresSeen = failed;
        return connected.map(up -> since);
    }

    synchronized void interrupted() {
        since = clock.instant();
    }

    /** Whether the system's clock has been set since this was last asked. */
    synchronized boolean takeStep() {
        boolean was = stepped;
        stepped = false;
        return was;
    }

    private long offset() {
        return clock.millis() - stopwatch.millis();
    }
}
