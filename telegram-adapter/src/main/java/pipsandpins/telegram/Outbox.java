package pipsandpins.telegram;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.chat.Stopwatch;

/** Sends each chat's messages at its own pace, so that one chat's wait is no other's. */
final class Outbox {
    private static final int OVERALL_A_SECOND = 30;
    /** So much of each second stays free for whoever is to move next. */
    private static final int CLOSED_TO_WATCHERS = 10;

    private static final List<OutgoingMessage.Rank> PASSES =
            List.of(OutgoingMessage.Rank.REPLY, OutgoingMessage.Rank.SELECTION, OutgoingMessage.Rank.WATCHED);
    private static final long TICK_MILLIS = 50;

    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);

    private final Sender sender;
    private final Stopwatch stopwatch;
    private final BiFunction<Server, Server, CompletableFuture<Void>> onMove;
    private final OnceLog problems;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "telegram-outbox"));
    /** In the order of service: a chat that has sent goes to the back. */
    private final Map<Long, ChatQueue> chats = new LinkedHashMap<>();

    private final Window overall = new Window(Duration.ofSeconds(1));
    /** By board: whether Telegram has refused it, for those whose senders wait to hear. */
    private final Map<String, CompletableFuture<Boolean>> awaited = new HashMap<>();

    private int inFlight;

    Outbox(Sender sender, Clock clock, BiFunction<Server, Server, CompletableFuture<Void>> onMove) {
        this.sender = sender;
        stopwatch = new Stopwatch(clock);
        this.onMove = onMove;
        problems = new OnceLog(LOG, clock);
        var unused = thread.scheduleWithFixedDelay(this::pump, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** What nobody else may see is never sent to a group, not even when it comes too late to answer its press. */
    void post(Channel channel, Reply reply, Asker asker) {
        boolean secret = reply.place().forAskerAlone() && reply.place() != Reply.Simply.PRIVATE;
        if (reply.place() != Reply.Simply.NOWHERE
                && (!secret || channel.server().privateChat())) {
            OutgoingMessage.of(channel, reply, asker).forEach(this::add);
        }
        postBoardsOf(channel, reply, asker);
    }

    /** Posts a board that nobody asked for, and tells whether the chat is closed to the bot. It is cancelled if the board was never sent. */
    synchronized CompletableFuture<Boolean> tryPost(Reply.Board board, Reply reply) {
        if (thread.isShutdown()) {
            return CompletableFuture.failedFuture(new CancellationException());
        }
        CompletableFuture<Boolean> refused = awaited.computeIfAbsent(board.key(), key -> new CompletableFuture<>());
        post(board.channel(), reply, Asker.NOBODY);
        return refused;
    }

    private void tell(OutgoingMessage message, boolean refused) {
        message.boardKey().map(awaited::remove).ifPresent(sender -> sender.complete(refused));
    }

    /** Posts only the boards that follow a reply. A start link is pressed on such a board. */
    void postBoardsOf(Channel channel, Reply reply, Asker asker) {
        reply.posts()
                .forEach(board ->
                        post(channel, board, reply.place() instanceof Reply.StartLink ? asker : asker.memberOnly()));
    }

    private synchronized void add(OutgoingMessage message) {
        queue(message.chat()).add(message, stopwatch.millis()).ifPresent(dropped -> {
            problems.warn("A Telegram chat has too many replies waiting, so some are dropped");
            tell(dropped, false);
        });
        if (!message.move() || chats.size() < OVERALL_A_SECOND) {
            wake();
        }
    }

    synchronized void drop(long chat) {
        queue(chat).drain().forEach(message -> tell(message, true));
    }

    synchronized void redirect(long from, long to) {
        queue(from).drain().forEach(message -> add(message.movedTo(to)));
    }

    synchronized int size() {
        return chats.values().stream().mapToInt(ChatQueue::size).sum();
    }

    /** Sends what the pace allows within this time, then stops. */
    synchronized void finish(Duration longest) {
        long end = System.nanoTime() + longest.toNanos();
        try {
            while (size() > 0 && System.nanoTime() < end) {
                wait(TICK_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        thread.shutdownNow();
        chats.values().stream()
                .flatMap(queue -> queue.drain().stream())
                .flatMap(message -> message.boardKey().map(awaited::remove).stream())
                .forEach(unsent -> unsent.cancel(false));
    }

    private void wake() {
        if (!thread.isShutdown()) {
            thread.execute(this::pump);
        }
    }

    private void pump() {
        for (OutgoingMessage message : due()) {
            // Off this thread, since a message's picture is drawn as it is sent.
            var unused = CompletableFuture.completedFuture(message)
                    .thenComposeAsync(
                            sender::deliver,
                            message.reply().files().isEmpty() ? Runnable::run : ForkJoinPool.commonPool())
                    .whenComplete((done, thrown) ->
                            settle(message, Optional.ofNullable(thrown).map(Failure::of)));
        }
    }

    /** Replies in every chat go before moves in any, and those before boards that are only watched. */
    private synchronized List<OutgoingMessage> due() {
        long now = stopwatch.millis();
        List<OutgoingMessage> messages = new ArrayList<>();
        for (OutgoingMessage.Rank lowest : PASSES) {
            int room = OVERALL_A_SECOND
                    - overall.used(now)
                    - inFlight
                    - (lowest == OutgoingMessage.Rank.WATCHED ? CLOSED_TO_WATCHERS : 0);
            for (Iterator<ChatQueue> queues = chats.values().iterator(); queues.hasNext() && messages.size() < room; ) {
                ChatQueue queue = queues.next();
                queue.take(now, lowest).ifPresent(messages::add);
                if (queue.idle(now)) {
                    queues.remove();
                }
            }
        }
        messages.forEach(message -> chats.put(message.chat(), requireNonNull(chats.remove(message.chat()))));
        inFlight += messages.size();
        return messages;
    }

    private synchronized void settle(OutgoingMessage message, Optional<Failure> outcome) {
        long now = stopwatch.millis();
        inFlight--;
        overall.add(now);
        ChatQueue queue = queue(message.chat());
        if (outcome.filter(Failure::temporary).isPresent()) {
            problems.warn("Telegram did not take a message, which will be tried again: "
                    + outcome.get().toString().replaceFirst("after \\d+", "later"));
            if (!queue.failed(message, now, outcome.get().retryAfter())) {
                problems.warn("Gave up on a Telegram message");
                tell(message, false);
            }
        } else {
            queue.sent(message, now);
            outcome.filter(failure -> !failure.notModified())
                    .ifPresentOrElse(failure -> refused(message, failure), () -> tell(message, false));
        }
        if (queue.size() > 0) {
            wake();
        }
    }

    private void refused(OutgoingMessage message, Failure failure) {
        long chat = message.chat();
        if (failure.movedTo().isPresent()) {
            queue(chat).putBack(message);
            move(message.channel().server(), Chats.server(failure.movedTo().get()));
            redirect(chat, failure.movedTo().get());
        } else if (failure.mediaForbidden() && !message.reply().files().isEmpty()) {
            queue(chat).putBack(message.withoutFile());
        } else if (failure.forbidden()) {
            drop(chat);
            tell(message, true);
        } else if (!message.anew()) {
            // The message to edit is gone, or too old.
            queue(chat).putBack(message.asNewMessage());
        } else {
            problems.warn("Telegram refused a message: " + failure);
            tell(message, failure.chatClosed());
        }
    }

    /** No update will tell of this move again, so it is tried until it is saved. */
    private void move(Server from, Server to) {
        var unused = onMove.apply(from, to).exceptionally(failure -> {
            var unusedRetry = thread.schedule(() -> move(from, to), 1, TimeUnit.SECONDS);
            return null;
        });
    }

    private ChatQueue queue(long chat) {
        return chats.computeIfAbsent(chat, id -> new ChatQueue(id < 0));
    }
}
