package pipsandpins.telegram;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BaseJsonNode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.updates.GetUpdates;
import pipsandpins.chat.Inbox;

/**
 * Fetches updates, and confirms none before it is safe. The library's own poller confirms what is merely queued, stops
 * at the first exception, and goes deaf if update ids start over.
 */
final class Poller {
    private static final int BATCH = 100;
    private static final int LONGEST_BACKOFF_SECONDS = 8;

    /** An answer that is this much later than it should be means that the connection has gone silent. */
    private static final Duration SILENCE = Duration.ofSeconds(5);

    /** Telegram holds an empty poll this long, whatever was asked, if it repeats the offset of one just made. */
    private static final int HELD_SECONDS = 3;

    private static final Logger LOG = LoggerFactory.getLogger(Poller.class);

    private final TelegramApi api;
    private final Intake intake;
    private final Clock clock;
    private final OnceLog problems;
    private final CompletableFuture<String> lost;
    private final CompletableFuture<Void> stop = new CompletableFuture<>();
    private final Thread thread = new Thread(this::run, "telegram-poller");
    private final Queue<CompletableFuture<Void>> catchingUp = new ConcurrentLinkedQueue<>();

    /** Ends the long poll in hand. */
    private volatile CompletableFuture<Void> hurry = new CompletableFuture<>();

    private volatile Optional<Instant> upSince = Optional.empty();
    private int offset;
    private int offsetAsked = -1;

    Poller(TelegramApi api, Router router, Inbox inbox, Clock clock, CompletableFuture<String> lost) {
        this.api = api;
        this.clock = clock;
        this.lost = lost;
        problems = new OnceLog(LOG, clock);
        intake = new Intake(router, inbox, problems);
    }

    void start() throws JsonProcessingException {
        intake.resume();
        thread.start();
    }

    /** Empty until the backlog is through, so that no turn runs out while its move is still queued at Telegram. */
    Optional<Instant> upSince() {
        return upSince;
    }

    /** A long poll cannot tell a quiet chat from a dead connection, so this asks afresh. */
    CompletableFuture<Void> catchUp() {
        CompletableFuture<Void> caughtUp = new CompletableFuture<>();
        catchingUp.add(caughtUp);
        hurry.complete(null);
        return caughtUp;
    }

    /** Finishes the updates in hand and confirms them. */
    void stop(Duration longest) {
        stop.complete(null);
        hurry.complete(null);
        try {
            thread.join(longest.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        intake.finish(longest);
    }

    private void run() {
        for (int failures = 0; !stop.isDone() && !lost.isDone(); ) {
            try {
                poll();
                failures = 0;
            } catch (RuntimeException | OutOfMemoryError e) {
                failed(Failure.of(e), failures++);
            }
        }
        if (offset != 0) {
            Waiting.atMost(Duration.ofSeconds(2), fetch(0).thenRun(() -> intake.confirmedBelow(offset)));
        }
    }

    private void poll() {
        hurry = new CompletableFuture<>();
        List<CompletableFuture<Void>> asked = List.copyOf(catchingUp);
        boolean backlog = upSince.isEmpty();
        boolean quick = backlog || !asked.isEmpty() || intake.answersWait() || stop.isDone();
        // A poll that repeats the offset of one just made may get a single update, however many are waiting.
        boolean repeats = offset == offsetAsked;
        offsetAsked = offset;
        CompletableFuture<BaseJsonNode> answer = fetch(quick ? 0 : TelegramApi.POLL_SECONDS);
        CompletableFuture.anyOf(answer, quick ? answer : hurry).join();
        if (stop.isDone() || !answer.isDone()) {
            api.cancelPoll();
            return;
        }
        JsonNode updates = answer.join();
        offset = intake.take(updates, backlog);
        boolean moreMayWait = updates.size() == BATCH || (repeats && updates.size() == 1);
        if (!moreMayWait) {
            if (backlog) {
                LOG.info("Telegram is connected");
                upSince = Optional.of(clock.instant());
            }
            asked.forEach(caughtUp -> caughtUp.complete(null));
            catchingUp.removeIf(CompletableFuture::isDone);
        }
        if (intake.mustComeAgain()) {
            Waiting.atMost(Duration.ofSeconds(1), stop);
        }
    }

    private void failed(Failure failure, int earlier) {
        upSince = Optional.empty();
        api.dropConnections();
        if (failure.unauthorized()) {
            lost.complete("Telegram no longer accepts the token. Get a new one, set TELEGRAM_TOKEN and start again.");
            return;
        }
        problems.warn(
                failure.conflict()
                        ? "Telegram answers 409: another process is polling with this token, or a webhook is set. Stop the other; this one keeps trying"
                        : "Polling Telegram failed, and goes on: " + failure);
        Waiting.atMost(
                failure.retryAfter()
                        .orElse(Duration.ofSeconds(Math.min(LONGEST_BACKOFF_SECONDS, 1 << Math.min(earlier, 4)))),
                stop);
    }

    private CompletableFuture<BaseJsonNode> fetch(int seconds) {
        return api.call(GetUpdates.builder()
                        .offset(offset)
                        .limit(BATCH)
                        .timeout(seconds)
                        .allowedUpdates(Router.KINDS)
                        .build())
                .orTimeout(SILENCE.plusSeconds(Math.max(HELD_SECONDS, seconds)).toMillis(), TimeUnit.MILLISECONDS);
    }
}
