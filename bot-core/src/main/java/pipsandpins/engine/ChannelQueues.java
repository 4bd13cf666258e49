package pipsandpins.engine;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;

/** Starts each piece of a channel's work when the one before it has ended. */
final class ChannelQueues implements AutoCloseable {
    private static final CompletableFuture<Void> IDLE = CompletableFuture.completedFuture(null);

    private final Map<Channel, CompletableFuture<Void>> tails = new ConcurrentHashMap<>();
    private final Map<Server, Integer> byServer = new ConcurrentHashMap<>();
    private final AtomicInteger size = new AtomicInteger();

    /** {@code start} must hand the work to another thread. */
    CompletableFuture<Void> submit(Channel channel, Supplier<CompletableFuture<Void>> start) {
        size.incrementAndGet();
        byServer.merge(channel.server(), 1, Integer::sum);
        CompletableFuture<Void> ended = new CompletableFuture<>();
        CompletableFuture<Void> before = Objects.requireNonNullElse(tails.put(channel, ended), IDLE);
        return before.thenCompose(done -> start.get()).whenComplete((done, failure) -> {
            tails.remove(channel, ended);
            byServer.computeIfPresent(channel.server(), (server, count) -> count == 1 ? null : count - 1);
            size.decrementAndGet();
            ended.complete(null);
        });
    }

    int size() {
        return size.get();
    }

    int size(Server server) {
        return byServer.getOrDefault(server, 0);
    }

    /** Finishes the work in hand. */
    @Override
    public void close() {
        CompletableFuture.allOf(tails.values().toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, 20, TimeUnit.SECONDS)
                .join();
    }
}
