package pipsandpins.discord;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Edits each message once at a time, and skips to its newest state. Discord allows about one edit a second in a channel. */
final class Edits {
    private static final Executor AFTER_A_PAUSE = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS);

    /** By message: the edit that comes next, if any, while one is under way. */
    private final Map<Long, Optional<Supplier<CompletableFuture<Void>>>> next = new HashMap<>();

    synchronized void add(long message, Supplier<CompletableFuture<Void>> edit) {
        if (next.containsKey(message)) {
            next.put(message, Optional.of(edit));
        } else {
            start(message, edit);
        }
    }

    private void start(long message, Supplier<CompletableFuture<Void>> edit) {
        next.put(message, Optional.empty());
        var unused = CompletableFuture.completedFuture(edit)
                .thenComposeAsync(Supplier::get)
                .whenCompleteAsync((done, failure) -> finished(message), AFTER_A_PAUSE);
    }

    private synchronized void finished(long message) {
        requireNonNull(next.remove(message)).ifPresent(edit -> start(message, edit));
    }
}
