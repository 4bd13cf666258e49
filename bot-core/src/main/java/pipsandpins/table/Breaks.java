package pipsandpins.table;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Whether a table is on a break, and what decides its next one.
 *
 * @param parked whether its timers are stopped
 * @param paused the seats that have used their one pause
 * @param lastTimeOut when a turn last ran out, in epoch milliseconds; 0 if none has
 */
public record Breaks(boolean parked, Set<Integer> paused, long lastTimeOut) {
    public static final Breaks NONE = new Breaks(false, Set.of(), 0);

    public Breaks {
        paused = Set.copyOf(paused);
    }

    public Breaks park() {
        return new Breaks(true, paused, lastTimeOut);
    }

    public Breaks pausedBy(int seat) {
        return new Breaks(
                true, Stream.concat(paused.stream(), Stream.of(seat)).collect(Collectors.toSet()), lastTimeOut);
    }

    public Breaks resume() {
        return new Breaks(false, paused, lastTimeOut);
    }

    public Breaks timedOutAt(long now) {
        return new Breaks(parked, paused, now);
    }
}
