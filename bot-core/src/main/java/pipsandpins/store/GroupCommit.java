package pipsandpins.store;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jdbi.v3.core.JdbiException;

/** The one writer. It commits all waiting work together, for one disk sync. */
final class GroupCommit implements AutoCloseable {
    private static final int LARGEST_GROUP = 256;

    /** Work that has not been started by then is withdrawn, and a transaction that runs longer counts as stuck. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(4);

    /** When a transaction cannot begin, work queued for longer than this fails with it instead of waiting again. */
    private static final Duration FAIL_TOGETHER_AFTER = Duration.ofSeconds(1);

    private record Job(Consumer<Store> work, long queuedAt, CompletableFuture<Void> done) {}

    private final Transactions transactions;
    private final Consumer<Store> committed;
    private final BlockingQueue<Job> waiting = new LinkedBlockingQueue<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "writer"));
    private volatile boolean failing;
    private volatile OptionalLong busySince = OptionalLong.empty();

    /** {@code committed} is called after each commit, before the waiting callers are released. */
    GroupCommit(Transactions transactions, Consumer<Store> committed) {
        this.transactions = transactions;
        this.committed = committed;
    }

    void run(Consumer<Store> work) {
        Job job = new Job(work, System.nanoTime(), new CompletableFuture<>());
        waiting.add(job);
        if (!runBetweenTransactions(this::commitWaiting) && waiting.remove(job)) {
            throw new StorageException("The database is closed");
        }
        try {
            job.done().get(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (TimeoutException | ExecutionException e) {
            if (waiting.remove(job)) {
                throw new StorageException("Could not write: the database has not finished an earlier write");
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

    /** Has the writer's thread do something between two transactions, unless it is closed. */
    boolean runBetweenTransactions(Runnable task) {
        try {
            thread.execute(task);
            return true;
        } catch (RejectedExecutionException closed) {
            return false;
        }
    }

    int queued() {
        return waiting.size();
    }

    /** Whether the database itself refused the latest transaction. */
    boolean failing() {
        return failing;
    }

    boolean stuck() {
        return busySince.stream().anyMatch(since -> System.nanoTime() - since > LONGEST_WAIT.toNanos());
    }

    private void commitWaiting() {
        List<Job> group = new ArrayList<>();
        waiting.drainTo(group, LARGEST_GROUP);
        if (!group.isEmpty()) {
            busySince = OptionalLong.of(System.nanoTime());
            commit(group);
            busySince = OptionalLong.empty();
        }
    }

    /**
     * If anything fails, the group is rolled back and each half is tried by itself, so in the end only the work at fault
     * fails. Savepoints would cost every write two more statements, and a full disk can end them all anyway.
     */
    private void commit(List<Job> group) {
        try {
            committed.accept(
                    transactions.run(store -> group.forEach(job -> job.work().accept(store))));
            failing = false;
            group.forEach(job -> job.done().complete(null));
        } catch (Transactions.NotBegun e) {
            List<Job> refused = new ArrayList<>(group);
            for (Job job : waiting) {
                if (System.nanoTime() - job.queuedAt() > FAIL_TOGETHER_AFTER.toNanos() && waiting.remove(job)) {
                    refused.add(job);
                }
            }
            fail(refused, requireNonNull(e.getCause()));
        } catch (RuntimeException | Error e) {
            if (group.size() == 1 || (e instanceof StorageException doubt && doubt.perhapsSaved())) {
                fail(group, e);
            } else {
                commit(group.subList(0, group.size() / 2));
                commit(group.subList(group.size() / 2, group.size()));
            }
        }
    }

    private void fail(List<Job> jobs, Throwable cause) {
        failing = cause instanceof JdbiException || cause instanceof StorageException;
        jobs.forEach(job -> job.done().completeExceptionally(cause));
    }

    @Override
    public void close() {
        thread.shutdown();
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        transactions.close();
    }
}
