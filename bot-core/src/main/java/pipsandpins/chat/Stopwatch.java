package pipsandpins.chat;

import java.time.Clock;
import java.util.concurrent.TimeUnit;

/** Measures intervals. Unlike the time of day, its reading never goes back. */
public final class Stopwatch {
    private final Clock clock;
    private final boolean system;
    private long latest;
    private long elapsed;

    /** For the system's clock it uses the monotonic timer. Any other clock is followed, except when it is set back. */
    public Stopwatch(Clock clock) {
        this.clock = clock;
        system = clock.equals(Clock.system(clock.getZone()));
        latest = reading();
    }

    /** Since it was made. */
    public synchronized long nanos() {
        long now = reading();
        elapsed += Math.max(0, now - latest);
        latest = now;
        return elapsed;
    }

    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(nanos());
    }

    private long reading() {
        return system ? System.nanoTime() : TimeUnit.MILLISECONDS.toNanos(clock.millis());
    }
}
