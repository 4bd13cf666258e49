package pipsandpins.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** An update that the bot is working on, or has dealt with. */
final class Job {
    final JsonNode update;

    /** Completes once Telegram and the inbox have both let go of the update, so that it can never come again. */
    final CompletableFuture<Void> settled = new CompletableFuture<>();

    /** Completes once its effect is saved, and fails if it has to be done again. */
    final CompletableFuture<Void> done;

    /** Completes when it is out of the inbox, or at once if it never went there. */
    CompletableFuture<Void> unparked = CompletableFuture.completedFuture(null);

    boolean parked;
    private volatile boolean awaited;

    Job(JsonNode update, Function<Job, CompletableFuture<Void>> start) {
        this.update = update;
        done = start.apply(this);
    }

    /** Delays an answer that saved nothing until the update cannot be resent, since a second run might succeed. */
    void whenSettled(Runnable answer) {
        awaited = true;
        var unused = settled.thenRun(answer);
    }

    boolean answerPending() {
        return awaited || !done.isDone();
    }

    boolean failed() {
        return done.isCompletedExceptionally();
    }

    void confirmed() {
        var unused = unparked.thenRun(() -> settled.complete(null));
    }

    long id() {
        return update.path("update_id").asLong();
    }
}
