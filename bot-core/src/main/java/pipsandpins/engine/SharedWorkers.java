package pipsandpins.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import pipsandpins.chat.Server;

/** A small thread pool that servers share in turn. A server occupies at most one thread at a time. */
final class SharedWorkers {
    private final ExecutorService threads;

    /** Each server's work, of which the first is running or waiting for a thread. */
    private final Map<Server, Deque<Runnable>> lines = new HashMap<>();

    SharedWorkers(int count, String name) {
        threads = Executors.newFixedThreadPool(count, task -> new Thread(task, name));
    }

    synchronized void execute(Server server, Runnable work) {
        Deque<Runnable> line = lines.computeIfAbsent(server, key -> new ArrayDeque<>());
        line.add(work);
        if (line.size() == 1) {
            start(server, line);
        }
    }

    private void start(Server server, Deque<Runnable> line) {
        Runnable work = line.getFirst();
        threads.execute(() -> {
            try {
                work.run();
            } finally {
                finished(server, line);
            }
        });
    }

    private synchronized void finished(Server server, Deque<Runnable> line) {
        line.removeFirst();
        if (line.isEmpty() || threads.isShutdown()) {
            lines.remove(server);
        } else {
            start(server, line);
        }
    }

    synchronized void shutdown() {
        threads.shutdown();
    }
}
