package pipsandpins.store;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** The one writer. It commits all waiting work together, each piece under its own savepoint, for one disk sync. */
final class GroupCommit implements AutoCloseable {
    private static final int LARGEST_GROUP = 256;

    private record Job(Consumer<Store> work, CompletableFuture<Void> done) {}

    private final Jdbi jdbi;
    private final String begin;
    private final BlockingQueue<Job> waiting = new LinkedBlockingQueue<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "writer"));
    private volatile boolean failing;

    GroupCommit(Jdbi jdbi, String begin) {
        this.jdbi = jdbi;
        this.begin = begin;
    }

    void run(Consumer<Store> work) {
        Job job = new Job(work, new CompletableFuture<>());
        waiting.add(job);
        try {
            thread.execute(this::commitWaiting);
        } catch (RejectedExecutionException e) {
            if (waiting.remove(job)) {
                throw new StorageException("The database is closed");
            }
        }
        try {
            job.done().join();
        } catch (CompletionException e) {
            Throwable cause = requireNonNull(e.getCause());
            throw cause instanceof RuntimeException own && !(own instanceof JdbiException)
                    ? own
                    : new StorageException("Could not write", cause);
        }
    }

    int queued() {
        return waiting.size();
    }

    boolean failing() {
        return failing;
    }

    private void commitWaiting() {
        List<Job> group = new ArrayList<>();
        waiting.drainTo(group, LARGEST_GROUP);
        if (!group.isEmpty()) {
            commit(group);
        }
    }

    /** Transactions are plain SQL: in JDBC's way SQLite's driver begins the next one as it commits, and can fail there. */
    private void commit(List<Job> group) {
        Map<Job, RuntimeException> refused = new HashMap<>();
        boolean begun = false;
        try (Handle handle = jdbi.open()) {
            handle.execute(begin);
            begun = true;
            runAndCommit(handle, group, refused);
        } catch (RuntimeException | Error e) {
            failing = true;
            if (begun && group.size() > 1) {
                // A full disk can end the whole transaction. Alone, only the work at fault fails.
                group.forEach(job -> commit(List.of(job)));
            } else {
                group.forEach(job -> job.done().completeExceptionally(refused.containsKey(job) ? refused.get(job) : e));
            }
            return;
        }
        failing = false;
        refused.forEach((job, why) -> job.done().completeExceptionally(why));
        group.forEach(job -> job.done().complete(null));
    }

    private static void runAndCommit(Handle handle, List<Job> group, Map<Job, RuntimeException> refused) {
        try {
            Store store = new Store(handle);
            for (Job job : group) {
                handle.execute("SAVEPOINT job");
                try {
                    job.work().accept(store);
                } catch (RuntimeException e) {
                    refused.put(job, e);
                    handle.execute("ROLLBACK TO job");
                }
                handle.execute("RELEASE job");
            }
            handle.execute("COMMIT");
        } catch (RuntimeException | Error e) {
            try {
                handle.execute("ROLLBACK");
            } catch (JdbiException alreadyEnded) {
                e.addSuppressed(alreadyEnded);
            }
            throw e;
        }
    }

    @Override
    public void close() {
        thread.shutdown();
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
