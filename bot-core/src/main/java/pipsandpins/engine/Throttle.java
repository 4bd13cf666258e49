package pipsandpins.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import pipsandpins.chat.Input;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;

/** Stops double taps and floods. It forgets everything at a restart, which does no harm. */
final class Throttle {
    private static final Duration DOUBLE_TAP = Duration.ofMillis(500);
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int MOST_USERS = 20_000;

    private record Tap(String data, Instant at) {}

    private final int perMinute;
    private final TimeMeter time;
    private final Cache<String, Bucket> buckets = cache();
    private final Cache<String, Tap> taps = cache();

    Throttle(int perMinute, Clock clock) {
        this.perMinute = perMinute;
        time = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(clock.millis());
            }

            @Override
            public boolean isWallClockBased() {
                return true;
            }
        };
    }

    private static <V> Cache<String, V> cache() {
        return Caffeine.newBuilder()
                .maximumSize(MOST_USERS)
                .expireAfterAccess(MINUTE)
                .executor(Runnable::run)
                .build();
    }

    /** Refuses a double tap, or a request beyond the limit. */
    void admit(Request request, Instant arrived) {
        Tap last = taps.getIfPresent(sender(request));
        if (last != null
                && request.input() instanceof Input.Press press
                && press.data().equals(last.data())
                && arrived.isBefore(last.at().plus(DOUBLE_TAP))) {
            throw new Refusal("engine.double-tap");
        }
        if (perMinute > 0
                && !request.context().backlog()
                && !buckets.get(sender(request), key -> bucket()).tryConsume(1)) {
            throw new Refusal("engine.too-fast", perMinute);
        }
    }

    /** Only a press that counted can be doubled. */
    void counted(Request request, Instant arrived) {
        if (request.input() instanceof Input.Press press) {
            taps.put(sender(request), new Tap(press.data(), arrived));
        }
    }

    private Bucket bucket() {
        return Bucket.builder()
                .withCustomTimePrecision(time)
                .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, MINUTE))
                .build();
    }

    private static String sender(Request request) {
        Server server = request.channel().server();
        return request.user() == null
                ? server.key()
                : server.platform() + " " + request.user().id();
    }
}
