package pipsandpins.telegram;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import pipsandpins.chat.Inbox;

/** Starts each update once, and sees that it is dealt with or parked before Telegram is told that it has arrived. */
final class Intake {
    /** Slower work is parked in the inbox, so that one chat's long job does not hold up the next poll. */
    private static final Duration PATIENCE = Duration.ofMillis(120);

    private static final Executor IN_A_MOMENT = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS);

    private final Router router;
    private final Inbox inbox;
    private final OnceLog problems;
    private final Map<JsonNode, Job> unconfirmed = new LinkedHashMap<>();
    private final Set<CompletableFuture<Void>> parked = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    Intake(Router router, Inbox inbox, OnceLog problems) {
        this.router = router;
        this.inbox = inbox;
        this.problems = problems;
    }

    /** Takes up what an earlier process had parked. Telegram may still send the same updates again. */
    void resume() throws JsonProcessingException {
        for (String kept : inbox.kept()) {
            Job job = start(new ObjectMapper().readTree(kept), true);
            unconfirmed.put(job.update, job);
            watchParked(job, kept);
        }
    }

    /** Gives the offset that confirms all that is safe: up to the first update that must come again. */
    int take(JsonNode updates, boolean backlog) {
        Map<JsonNode, Job> batch = new LinkedHashMap<>();
        boolean redoing = false;
        for (JsonNode update : updates) {
            Job known = unconfirmed.remove(update);
            // Joins and removals after one that failed are done again too, so that the last one has the last word.
            boolean redo =
                    known != null && !known.parked && (known.failed() || (redoing && update.has("my_chat_member")));
            redoing |= redo;
            batch.computeIfAbsent(update, each -> known == null || redo ? start(each, backlog) : known);
        }
        // What has not come again has been confirmed, by the very call that brought these.
        unconfirmed.values().forEach(Job::confirmed);
        unconfirmed.clear();
        unconfirmed.putAll(batch);
        finishOrPark(batch.values());
        // From this batch alone, since Telegram's update ids can start over.
        long offset = 0;
        for (Job job : batch.values()) {
            if (job.failed() && !job.parked) {
                return (int) job.id();
            }
            offset = job.id() + 1;
        }
        return (int) offset;
    }

    boolean mustComeAgain() {
        return unconfirmed.values().stream().anyMatch(job -> job.failed() && !job.parked);
    }

    /** Whether an answer is waiting for its update to be confirmed. */
    boolean answersWait() {
        return unconfirmed.values().stream().anyMatch(Job::answerPending);
    }

    /** After a last call that confirmed everything below this offset. */
    void confirmedBelow(int offset) {
        unconfirmed.values().stream().filter(job -> job.id() < offset).forEach(Job::confirmed);
    }

    void finish(Duration longest) {
        Waiting.atMost(longest, CompletableFuture.allOf(parked.toArray(CompletableFuture<?>[]::new)));
        closed = true;
    }

    private Job start(JsonNode update, boolean backlog) {
        return new Job(update, job -> route(job, backlog));
    }

    private CompletableFuture<Void> route(Job job, boolean backlog) {
        try {
            return router.route(job, backlog);
        } catch (RuntimeException e) {
            problems.warn("Skipped a Telegram update that could not be read: "
                    + e.getClass().getSimpleName());
            return CompletableFuture.completedFuture(null);
        }
    }

    private void finishOrPark(Collection<Job> batch) {
        CompletableFuture<Void> all = CompletableFuture.allOf(
                batch.stream().filter(job -> !job.parked).map(job -> job.done).toArray(CompletableFuture<?>[]::new));
        Waiting.atMost(PATIENCE, all);
        List<Job> slow =
                batch.stream().filter(job -> !job.parked && !job.done.isDone()).toList();
        try {
            if (!slow.isEmpty()) {
                inbox.keep(slow.stream().map(job -> job.update.toString()).toList());
            }
            slow.forEach(job -> watchParked(job, job.update.toString()));
        } catch (RuntimeException e) {
            all.exceptionally(failure -> null).join();
        }
    }

    private void watchParked(Job job, String kept) {
        job.parked = true;
        job.unparked = retryUntilDone(job.done, () -> route(job, true))
                .thenCompose(done -> retryUntilDone(unpark(kept), () -> unpark(kept)));
        parked.removeIf(CompletableFuture::isDone);
        parked.add(job.unparked);
    }

    private CompletableFuture<Void> unpark(String kept) {
        return CompletableFuture.runAsync(() -> inbox.drop(kept));
    }

    private CompletableFuture<Void> retryUntilDone(
            CompletableFuture<Void> attempt, Supplier<CompletableFuture<Void>> again) {
        return attempt.exceptionallyComposeAsync(
                failure -> closed ? CompletableFuture.failedFuture(failure) : retryUntilDone(again.get(), again),
                IN_A_MOMENT);
    }
}
