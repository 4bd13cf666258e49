package pipsandpins.telegram;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.BaseJsonNode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.updates.GetUpdates;
import pipsandpins.chat.Inbox;

/**
 * Fetches updates, and confirms none before it is safe. The library's own poller confirms what is merely queued,
 * stops at the first exception, and goes deaf if update ids start over.
 */
final class Poller {
    private static final int BATCH = 100;
    /** Slower work is parked in the inbox, so that one chat's long job does not hold up the next poll. */
    private static final Duration PATIENCE = Duration.ofMillis(500);

    private static final int LONGEST_BACKOFF_SECONDS = 8;
    private static final Logger LOG = LoggerFactory.getLogger(Poller.class);

    private record Job(String update, CompletableFuture<Void> done) {}

    private final TelegramApi api;
    private final Router router;
    private final Inbox inbox;
    private final Clock clock;
    private final OnceLog problems;
    private final CompletableFuture<Void> stop = new CompletableFuture<>();
    private final Thread thread = new Thread(this::run, "telegram-poller");
    private final Set<CompletableFuture<Void>> parked = ConcurrentHashMap.newKeySet();
    private volatile Optional<Instant> upSince = Optional.empty();
    private int offset;

    Poller(TelegramApi api, Router router, Inbox inbox, Clock clock) {
        this.api = api;
        this.router = router;
        this.inbox = inbox;
        this.clock = clock;
        problems = new OnceLog(LOG, clock);
    }

    /** Takes up what an earlier process had parked, then polls. */
    void start() throws JsonProcessingException {
        for (String update : inbox.kept()) {
            unparkWhenDone(new Job(update, route(new ObjectMapper().readTree(update), true)));
        }
        thread.start();
    }

    /** Empty until the backlog is through, so that no turn runs out while its move is still queued at Telegram. */
    Optional<Instant> upSince() {
        return upSince;
    }

    /** Finishes the updates in hand and confirms them. */
    void stop(Duration longest) {
        stop.complete(null);
        try {
            thread.join(longest.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        waitFor(CompletableFuture.allOf(parked.toArray(CompletableFuture<?>[]::new)), longest);
    }

    private void run() {
        for (int failures = 0; !stop.isDone(); ) {
            try {
                poll();
                failures = 0;
            } catch (RuntimeException | OutOfMemoryError e) {
                Failure failure = Failure.of(e);
                upSince = Optional.empty();
                problems.warn(
                        failure.conflict()
                                ? "Telegram answers 409: another process is polling with this token, or a webhook is set. Stop the other; this one keeps trying"
                                : "Polling Telegram failed, and goes on: " + failure);
                waitFor(
                        stop,
                        failure.retryAfter()
                                .orElse(Duration.ofSeconds(
                                        Math.min(LONGEST_BACKOFF_SECONDS, 1 << Math.min(failures++, 4)))));
            }
        }
        if (offset != 0) {
            waitFor(fetch(0), Duration.ofSeconds(2));
        }
    }

    private void poll() {
        boolean backlog = upSince.isEmpty();
        CompletableFuture<BaseJsonNode> answer = fetch(backlog ? 0 : TelegramApi.POLL_SECONDS);
        CompletableFuture.anyOf(answer, stop).join();
        if (stop.isDone()) {
            return;
        }
        JsonNode updates = answer.join();
        Map<JsonNode, CompletableFuture<Void>> batch = new LinkedHashMap<>();
        updates.forEach(update -> batch.computeIfAbsent(update, each -> route(each, backlog)));
        secure(batch);
        // Never a high-water mark: the next id may be lower than the last.
        offset = updates.isEmpty()
                ? 0
                : updates.get(updates.size() - 1).required("update_id").asInt() + 1;
        if (backlog && updates.size() < BATCH) {
            LOG.info("Telegram is connected");
            upSince = Optional.of(clock.instant());
        }
    }

    private CompletableFuture<BaseJsonNode> fetch(int seconds) {
        return api.call(GetUpdates.builder()
                .offset(offset)
                .limit(BATCH)
                .timeout(seconds)
                .allowedUpdates(Router.KINDS)
                .build());
    }

    private CompletableFuture<Void> route(JsonNode update, boolean backlog) {
        try {
            return router.route(update, backlog);
        } catch (RuntimeException e) {
            problems.warn("Skipped a Telegram update that could not be read: "
                    + e.getClass().getSimpleName());
            return CompletableFuture.completedFuture(null);
        }
    }

    /** Returns once every update is either dealt with or parked. */
    private void secure(Map<JsonNode, CompletableFuture<Void>> batch) {
        CompletableFuture<Void> all = CompletableFuture.allOf(batch.values().toArray(CompletableFuture<?>[]::new));
        waitFor(all, PATIENCE);
        List<Job> slow = batch.entrySet().stream()
                .filter(job -> !job.getValue().isDone())
                .map(job -> new Job(job.getKey().toString(), job.getValue()))
                .toList();
        try {
            if (!slow.isEmpty()) {
                inbox.keep(slow.stream().map(Job::update).toList());
            }
            slow.forEach(this::unparkWhenDone);
        } catch (RuntimeException e) {
            all.join();
        }
    }

    private void unparkWhenDone(Job job) {
        parked.removeIf(CompletableFuture::isDone);
        parked.add(job.done().thenRunAsync(() -> inbox.drop(job.update())));
    }

    private static void waitFor(CompletableFuture<?> future, Duration longest) {
        try {
            future.get(longest.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {
            LOG.trace("Stopped waiting", e);
        }
    }
}
