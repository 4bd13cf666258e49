package pipsandpins.daily.bot;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;
import pipsandpins.engine.Call;

/** Where and when people last touched their daily round. It is lost at a restart. */
final class RecentPlayers {
    private static final int MOST_KEPT = 20_000;

    record Touch(Channel channel, Instant time) {}

    private record Key(Server server, String player) {}

    private final Cache<Key, Touch> touches = Caffeine.newBuilder()
            .maximumSize(MOST_KEPT)
            .expireAfterWrite(Duration.ofDays(1))
            .executor(Runnable::run)
            .build();

    void note(Call call) {
        touches.put(new Key(call.server(), call.callerId()), new Touch(call.channel(), call.now()));
    }

    Optional<Touch> of(Call call) {
        return Optional.ofNullable(touches.getIfPresent(new Key(call.server(), call.callerId())));
    }
}
