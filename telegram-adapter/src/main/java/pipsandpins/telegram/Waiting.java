package pipsandpins.telegram;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Waiting that gives up quietly. */
final class Waiting {
    private Waiting() {}

    static void atMost(Duration longest, CompletableFuture<?> future) {
        future.handle((result, failure) -> true)
                .completeOnTimeout(false, longest.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
