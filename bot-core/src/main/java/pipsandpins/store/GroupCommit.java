package pipsandpins.store;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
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

/** The one writer. It commits all waiting work together, for one disk sync. */
final class GroupCommit implements AutoCloseable {
    private static final int LARGEST_GROUP = 256;

    private record Job(Consumer<Store> work, CompletableFuture<Void> done) {}

    private final Jdbi jdbi;
    private final String begin;
    private final Consumer<Store> committed;
    private final BlockingQueue<Job> waiting = new LinkedBlockingQueue<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "writer"));
    private volatile boolean failing;

    /** {@code committed} hears of each transaction before anyone who is waiting for it does. */
    GroupCommit(Jdbi jdbi, String begin, Consumer<Store> committed) {
        this.jdbi = jdbi;
        this.begin = begin;
        this.committed = committed;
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

    /** Whether the database itself refused the latest transaction. */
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

    /**
     * If anything fails, the group is rolled back and each half is tried by itself, so in the end only the work at
     * fault fails. Savepoints would cost every write two more statements, and a full disk can end them all anyway.
     */
    private void commit(List<Job> group) {
        boolean begun = false;
        try (Handle handle = jdbi.open()) {
            // Plain SQL: in JDBC's way, SQLite's driver begins the next transaction as it commits, and can fail there.
            handle.execute(begin);
            begun = true;
            runAndCommit(handle, group);
            failing = false;
            group.forEach(job -> job.done().complete(null));
        } catch (RuntimeException | Error e) {
            if (begun && group.size() > 1) {
                commit(group.subList(0, group.size() / 2));
                commit(group.subList(group.size() / 2, group.size()));
            } else {
                failing = e instanceof JdbiException;
                group.forEach(job -> job.done().completeExceptionally(e));
            }
        }
    }

    private void runAndCommit(Handle handle, List<Job> group) {
        Store store = new Store(handle);
        try {
            group.forEach(job -> job.work().accept(store));
            handle.execute("COMMIT");
        } catch (RuntimeException | Error e) {
            try {
                handle.execute("ROLLBACK");
            } catch (JdbiException alreadyEnded) {
                e.addSuppressed(alreadyEnded);
            }
            throw e;
        }
        committed.accept(store);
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
