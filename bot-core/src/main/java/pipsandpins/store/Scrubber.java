package pipsandpins.store;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Empties SQLite's log, which still holds what was erased. A reader can put that off, so it tries until it is done. */
final class Scrubber {
    private static final Executor IN_A_MOMENT = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);

    /** How long after an erasure the inbox may still hold the event that asked for it, with the user's name. */
    private static final Duration AFTERMATH = Duration.ofMinutes(10);

    private final GroupCommit writer;
    private final Transactions transactions;
    private final AtomicBoolean retrying = new AtomicBoolean();
    private volatile boolean wanted;

    /** Starts as now, since an earlier process may have been killed just after an erasure. */
    private volatile long erasedAt = System.nanoTime();

    Scrubber(GroupCommit writer, Transactions transactions) {
        this.writer = writer;
        this.transactions = transactions;
    }

    /** Completes after the first try. */
    CompletableFuture<Void> scrub() {
        erasedAt = System.nanoTime();
        wanted = true;
        return tryIfWanted();
    }

    void scrubIfErasedLately() {
        if (System.nanoTime() - erasedAt < AFTERMATH.toNanos()) {
            wanted = true;
            var unused = tryIfWanted();
        }
    }

    /** A read that has just ended may be the one that was in the way. */
    void readEnded() {
        if (wanted) {
            var unused = tryIfWanted();
        }
    }

    private CompletableFuture<Void> tryIfWanted() {
        CompletableFuture<Void> tried = new CompletableFuture<>();
        boolean open = writer.runBetweenTransactions(() -> {
            if (wanted) {
                wanted = false;
                if (!transactions.emptyLog()) {
                    wanted = true;
                    retryLater();
                }
            }
            tried.complete(null);
        });
        return open ? tried : CompletableFuture.completedFuture(null);
    }

    private void retryLater() {
        if (!retrying.getAndSet(true)) {
            IN_A_MOMENT.execute(() -> {
                retrying.set(false);
                readEnded();
            });
        }
    }
}
