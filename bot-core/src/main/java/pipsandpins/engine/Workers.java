package pipsandpins.engine;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import pipsandpins.chat.Server;

/** The threads that run commands. Costly work waits for its own few, and holds no other thread meanwhile. */
final class Workers implements AutoCloseable {
    /**
     * Light workers mostly wait for the database writer, so this limits how many writes share one commit. It need not
     * match the number of cores.
     */
    private static final int LIGHT = 32;

    /** Fewer than the database has readers, so that a move always finds one. */
    private static final int HEAVY =
            Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors() - 1));

    private final ExecutorService light = Executors.newFixedThreadPool(LIGHT, task -> new Thread(task, "worker"));
    private final SharedWorkers heavy = new SharedWorkers(HEAVY, "heavy-worker");
    private final SharedWorkers bulk = new SharedWorkers(1, "bulk-worker");

    Executor of(Weight weight, Server server) {
        return switch (weight) {
            case LIGHT -> light;
            case HEAVY -> work -> heavy.execute(server, work);
            case BULK -> work -> bulk.execute(server, work);
        };
    }

    /** Runs the work again on heavier workers if it {@linkplain Call#needs finds} that it needs them. */
    <T> CompletableFuture<T> run(Weight weight, Server server, Function<Weight, T> work) {
        return CompletableFuture.supplyAsync(() -> work.apply(weight), of(weight, server))
                .exceptionallyCompose(failure -> failure.getCause() instanceof NeedsHeavierWorker heavier
                        ? run(heavier.weight, server, work)
                        : CompletableFuture.failedFuture(failure));
    }

    @Override
    public void close() {
        light.shutdown();
        heavy.shutdown();
        bulk.shutdown();
    }
}
