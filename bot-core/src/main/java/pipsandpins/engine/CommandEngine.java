package pipsandpins.engine;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.Stopwatch;
import pipsandpins.chat.Suggestion;
import pipsandpins.store.Database;
import pipsandpins.store.JobRunner;
import pipsandpins.text.Words;

/** Takes each channel's requests in order, on workers fit for them, and delivers one reply to each. */
public final class CommandEngine implements AutoCloseable {
    static final int MOST_WAITING = 10_000;
    static final int MOST_WAITING_A_SERVER = 1000;

    private static final int MOST_SUGGESTIONS = 25;
    private static final long SUGGESTION_MILLIS = 2000;

    private final Catalog catalog;
    private final Stopwatch stopwatch;
    private final Monitor monitor;
    private final ChannelQueues queues = new ChannelQueues();
    private final Workers workers = new Workers();
    private final FailureLog failures = new FailureLog();
    private final Dispatcher dispatcher;

    public CommandEngine(
            Catalog catalog, Database database, JobRunner jobs, Clock clock, Limits limits, Monitor monitor) {
        this.catalog = catalog;
        this.monitor = monitor;
        stopwatch = new Stopwatch(clock);
        dispatcher = new Dispatcher(catalog, database, jobs, clock, stopwatch, limits, failures);
    }

    public CompletableFuture<Void> handle(Request request, Consumer<Reply> deliver) {
        long arrived = stopwatch.nanos();
        Server server = request.channel().server();
        if (queues.size() >= MOST_WAITING || queues.size(server) >= MOST_WAITING_A_SERVER) {
            deliver.accept(
                    Reply.privately(Words.in(request.context().language()).text("engine.busy")));
            return CompletableFuture.completedFuture(null);
        }
        // A relayed request holds the private chat's queue while it waits in the group's. Groups never relay to private
        // chats, so this cannot deadlock.
        return queues.submit(
                        request.channel(),
                        () -> respond(server, dispatcher.task(request, arrived), arrived, deliver)
                                .exceptionallyCompose(failure -> failure.getCause() instanceof Relay relay
                                        ? queues.submit(
                                                relay.board.channel(),
                                                () -> respond(
                                                        relay.board.channel().server(),
                                                        dispatcher.task(relay, arrived),
                                                        arrived,
                                                        deliver))
                                        : CompletableFuture.failedFuture(failure)))
                .exceptionally(failure -> {
                    failures.log(request.channel(), failure);
                    return null;
                });
    }

    private CompletableFuture<Void> respond(
            Server server, Dispatcher.Task task, long arrived, Consumer<Reply> deliver) {
        return workers.run(task.weight(), server, task.work())
                .thenCompose(answer -> delivering(server, answer.reply(), () -> {
                    deliver.accept(answer.reply());
                    monitor.handled(
                            server.platform(),
                            answer.command(),
                            answer.outcome(),
                            Duration.ofNanos(stopwatch.nanos() - arrived));
                }));
    }

    /** Does the bot's own work in a channel, in line with that channel's requests. A failure is logged. */
    public CompletableFuture<Void> unprompted(Channel channel, String language, Consumer<Call> work) {
        return chore(channel, language, Weight.LIGHT, CompletableFuture.completedFuture(null), work)
                .exceptionally(failure -> null);
    }

    /**
     * Like {@link #unprompted}, but the work and the rest of the channel's queue wait for {@code first}. The future
     * fails on a database failure, so that the caller can retry.
     */
    public CompletableFuture<Void> chore(
            Channel channel, String language, Weight least, CompletableFuture<Void> first, Consumer<Call> work) {
        Request nobody = new Request(
                "", channel, null, new Input.Press(""), new Request.Context(language, () -> false, Map.of(), false));
        return queues.submit(
                        channel,
                        () -> first.thenCompose(done -> workers.run(
                                        least,
                                        channel.server(),
                                        weight -> Dispatcher.retrying(() -> {
                                            work.accept(dispatcher.callAfterJobs(nobody, weight));
                                            return Reply.SILENCE;
                                        })))
                                .thenAccept(silence -> {}))
                .exceptionallyCompose(failure -> failures.log(channel, failure)
                        ? CompletableFuture.failedFuture(failure)
                        : CompletableFuture.completedFuture(null));
    }

    /** Autocompletes an option. It bypasses the channel's queue, since a late suggestion is useless. */
    public CompletableFuture<List<Suggestion>> suggest(Request request, String option) {
        Optional<Suggester> suggester = catalog.find(Inputs.commandName(request.input()))
                .map(command -> command.suggesters().get(option));
        if (suggester.isEmpty() || !(request.input() instanceof Input.Slash slash)) {
            return CompletableFuture.completedFuture(List.of());
        }
        long asked = stopwatch.millis();
        return workers.<List<Suggestion>>run(Weight.LIGHT, request.channel().server(), weight -> {
                    if (stopwatch.millis() - asked > SUGGESTION_MILLIS) {
                        return List.of();
                    }
                    Call call = dispatcher.callAfterJobs(request, weight);
                    call.take(new Arguments(slash.options(), slash.attached()));
                    return suggester
                            .get()
                            .suggest(call, slash.options().getOrDefault(option, ""))
                            .limit(MOST_SUGGESTIONS)
                            .toList();
                })
                .exceptionally(failure -> {
                    failures.log(request.channel(), failure);
                    return List.of();
                })
                .completeOnTimeout(List.of(), SUGGESTION_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** How many requests are waiting or being worked on. */
    public int queued() {
        return queues.size();
    }

    /** Rises each time that the database fails a request or a chore. */
    public long storageFailures() {
        return failures.ofStorage();
    }

    /** Delivers a reply with a picture on a heavy worker, since the front end may draw it during delivery. */
    private CompletableFuture<Void> delivering(Server server, Reply reply, Runnable deliver) {
        boolean picture = hasPicture(reply.withoutWhatMayFollow());
        return CompletableFuture.runAsync(deliver, picture ? workers.of(Weight.HEAVY, server) : Runnable::run);
    }

    private static boolean hasPicture(Reply reply) {
        return reply.files().stream().anyMatch(Attachment::picture)
                || reply.posts().stream().anyMatch(CommandEngine::hasPicture);
    }

    /** Finishes the requests in hand. */
    @Override
    public void close() {
        queues.close();
        workers.close();
    }
}
