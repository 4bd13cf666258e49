package pipsandpins.store;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Tells whether the database answers in time, and took the latest write. */
final class HealthCheck {
    private final Reads reads;
    private final GroupCommit writer;
    private CompletableFuture<Boolean> checkUp = CompletableFuture.completedFuture(true);

    HealthCheck(Reads reads, GroupCommit writer) {
        this.reads = reads;
        this.writer = writer;
    }

    boolean passes() {
        return !writer.stuck()
                && checkUp()
                        .completeOnTimeout(false, Connections.PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                        .join();
    }

    /** Runs the health query on its own thread, since it may hang. Callers share a query that is under way. */
    private synchronized CompletableFuture<Boolean> checkUp() {
        if (checkUp.isDone()) {
            checkUp = CompletableFuture.supplyAsync(this::answers, task -> new Thread(task, "health").start());
        }
        return checkUp.copy();
    }

    private boolean answers() {
        try {
            reads.read(Store::events, events -> events.seen(""));
            if (writer.failing()) {
                writer.run(store -> store.events().probe());
            }
            return true;
        } catch (StorageException e) {
            return false;
        }
    }
}
