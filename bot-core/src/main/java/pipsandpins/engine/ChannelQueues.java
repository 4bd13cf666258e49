package pipsandpins.engine;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import pipsandpins.chat.Channel;

/** Runs work in order within a channel, and side by side across channels. */
final class ChannelQueues implements AutoCloseable {
    /** Workers mostly wait for the group commit, so their number bounds the size of a group, not the use of cores. */
    private static final int WORKERS = 32;

    private static final CompletableFuture<Void> IDLE = CompletableFuture.completedFuture(null);

    private final ExecutorService workers = Executors.newFixedThreadPool(WORKERS, task -> new Thread(task, "worker"));
    private final Map<Channel, CompletableFuture<Void>> tails = new ConcurrentHashMap<>();
    private final AtomicInteger size = new AtomicInteger();

    CompletableFuture<Void> submit(Channel channel, Runnable work) {
        size.incrementAndGet();
        CompletableFuture<Void> job = tails.compute(
                channel,
                (key, tail) -> (tail == null ? IDLE : tail)
                        .handleAsync(
                                (done, failure) -> {
                                    work.run();
                                    return null;
                                },
                                workers));
        return job.whenComplete((done, failure) -> {
            tails.remove(channel, job);
            size.decrementAndGet();
        });
    }

    int size() {
        return size.get();
    }

    /** Finishes the work in hand. */
    @Override
    public void close() {
        CompletableFuture.allOf(tails.values().toArray(CompletableFuture<?>[]::new))
                .orTimeout(20, TimeUnit.SECONDS)
                .exceptionally(failure -> null)
                .join();
        workers.shutdown();
    }
}
