package pipsandpins.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.Stopwatch;

/** Stops double taps and floods. It forgets everything at a restart, which does no harm. */
final class Throttle {
    enum Verdict {
        ADMITTED,
        DOUBLE_TAP,
        /** The first request in a minute that is over the limit. */
        TOO_FAST,
        STILL_TOO_FAST
    }

    private static final Duration DOUBLE_TAP = Duration.ofMillis(500);
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int MOST_USERS = 20_000;

    private record Tap(String data, long nanos) {}

    private final int perMinute;
    private final TimeMeter time;
    private final Cache<String, Bucket> buckets = cache();
    private final Cache<String, Tap> taps = cache();
    private final Cache<String, Long> warned = cache();

    Throttle(int perMinute, Stopwatch stopwatch) {
        this.perMinute = perMinute;
        time = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return stopwatch.nanos();
            }

            @Override
            public boolean isWallClockBased() {
                return false;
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

    /** {@code arrived} is the stopwatch's reading. */
    Verdict judge(Request request, long arrived) {
        String sender = sender(request);
        Tap last = taps.getIfPresent(sender);
        if (last != null
                && request.input() instanceof Input.Press press
                && press.data().equals(last.data())
                && arrived - last.nanos() < DOUBLE_TAP.toNanos()) {
            return Verdict.DOUBLE_TAP;
        }
        if (perMinute == 0
                || request.context().backlog()
                || buckets.get(sender, key -> bucket()).tryConsume(1)) {
            return Verdict.ADMITTED;
        }
        Long told = warned.getIfPresent(sender);
        if (told != null && arrived - told < MINUTE.toNanos()) {
            return Verdict.STILL_TOO_FAST;
        }
        warned.put(sender, arrived);
        return Verdict.TOO_FAST;
    }

    /** Records an accepted request. A double tap is a repeat of an accepted press, with nothing in between. */
    void counted(Request request, long arrived) {
        if (request.input() instanceof Input.Press press) {
            taps.put(sender(request), new Tap(press.data(), arrived));
        } else {
            taps.invalidate(sender(request));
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
