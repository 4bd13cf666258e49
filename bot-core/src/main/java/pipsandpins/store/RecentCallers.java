package pipsandpins.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import pipsandpins.chat.Server;

/** Caches {@link Servers.Visit}, which every request reads first, until a write may have changed it. */
final class RecentCallers {
    private static final int MOST_KEPT = 2000;
    /** How long another process's change, which can only be a /forget, may go unnoticed. */
    private static final Duration KEPT_FOR = Duration.ofSeconds(5);

    private record Key(Server server, String player, long generation) {}

    private final AtomicLong generation = new AtomicLong();
    private final Cache<Key, Servers.Visit> callers = Caffeine.newBuilder()
            .maximumSize(MOST_KEPT)
            .expireAfterWrite(KEPT_FOR)
            .executor(Runnable::run)
            .build();

    Servers.Visit get(Server server, String player, Supplier<Servers.Visit> query) {
        Key key = new Key(server, player, generation.get());
        Servers.Visit visit = callers.getIfPresent(key);
        if (visit == null) {
            visit = query.get();
            callers.put(key, visit);
        }
        return visit;
    }

    /** The generation is in the key so that a query already under way cannot bring an old answer back. */
    void committed(Store store) {
        if (store.visitsMayChange()) {
            generation.incrementAndGet();
        }
    }
}
