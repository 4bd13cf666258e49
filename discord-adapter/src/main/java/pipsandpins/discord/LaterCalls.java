package pipsandpins.discord;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes calls that nobody is waiting for, a few at a time, so that a rush of them takes little from the answers. */
final class LaterCalls {
    private static final Logger LOG = LoggerFactory.getLogger(LaterCalls.class);

    private final int atOnce;
    private final int mostWaiting;
    private final Deque<Supplier<CompletableFuture<?>>> waiting = new ArrayDeque<>();
    private int underWay;

    LaterCalls(int atOnce, int mostWaiting) {
        this.atOnce = atOnce;
        this.mostWaiting = mostWaiting;
    }

    /** A call that fails, or finds too many waiting, is dropped. */
    synchronized void add(Supplier<CompletableFuture<?>> call) {
        if (underWay < atOnce) {
            underWay++;
            start(call);
        } else if (waiting.size() < mostWaiting) {
            waiting.add(call);
        }
    }

    private void start(Supplier<CompletableFuture<?>> call) {
        var unused = CompletableFuture.completedFuture(call)
                .thenCompose(Supplier::get)
                .whenComplete((done, failure) -> {
                    if (failure != null) {
                        LOG.debug("A call that nobody was waiting for failed");
                    }
                    next();
                });
    }

    private synchronized void next() {
        if (waiting.isEmpty()) {
            underWay--;
        } else {
            start(waiting.remove());
        }
    }
}
