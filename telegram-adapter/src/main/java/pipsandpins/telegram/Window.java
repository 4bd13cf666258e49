package pipsandpins.telegram;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/** The calls made in the last stretch of time, for keeping under a limit without going silent. */
final class Window {
    private final long spanMillis;
    private final Deque<Long> calls = new ArrayDeque<>();

    Window(Duration span) {
        spanMillis = span.toMillis();
    }

    /** Count a call when its answer comes: Telegram has surely counted it by then. */
    void add(long now) {
        calls.addLast(now);
    }

    int used(long now) {
        while (!calls.isEmpty() && calls.getFirst() + spanMillis < now) {
            calls.removeFirst();
        }
        return calls.size();
    }

    /** The first {@code burst} calls go at once. The rest of {@code limit} are spread until the oldest call expires. */
    boolean allows(long now, int burst, int limit) {
        int used = used(now);
        return used < burst
                || (used < limit
                        && now
                                >= calls.getLast()
                                        + (calls.getFirst() + spanMillis - calls.getLast()) / (limit - used + 1));
    }
}
