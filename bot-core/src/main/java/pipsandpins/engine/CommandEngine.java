package pipsandpins.engine;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.Stopwatch;
import pipsandpins.chat.Suggestion;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Monitor.Outcome;
import pipsandpins.store.Conflict;
import pipsandpins.store.Database;
import pipsandpins.store.Servers;
import pipsandpins.store.StorageException;
import pipsandpins.store.Store;
import pipsandpins.text.Words;

/** Turns every request into exactly one reply, whatever goes wrong. */
public final class CommandEngine implements AutoCloseable {
    static final int MOST_WAITING = 10_000;
    static final int MOST_WAITING_A_SERVER = 1000;

    private static final int ATTEMPTS = 5;
    private static final int MOST_SUGGESTIONS = 25;
    private static final long SUGGESTION_MILLIS = 2000;
    private static final Logger LOG = LoggerFactory.getLogger(CommandEngine.class);

    private record Answer(String command, Outcome outcome, Reply reply) {}

    private final Catalog catalog;
    private final Database database;
    private final Clock clock;
    private final Stopwatch stopwatch;
    private final Limits limits;
    private final Monitor monitor;
    private final Throttle throttle;
    private final ReplyFloodGuard floodGuard = new ReplyFloodGuard();
    private final TypedConfirm confirm = new TypedConfirm();
    private final Questions questions = new Questions();
    private final ChannelQueues queues = new ChannelQueues();
    private final Workers workers = new Workers();
    private final AtomicLong storageFailures = new AtomicLong();

    public CommandEngine(Catalog catalog, Database database, Clock clock, Limits limits, Monitor monitor) {
        this.catalog = catalog;
        this.database = database;
        this.clock = clock;
        this.limits = limits;
        this.monitor = monitor;
        stopwatch = new Stopwatch(clock);
        throttle = new Throttle(limits.commandsPerMinute(), stopwatch);
    }

    public CompletableFuture<Void> handle(Request request, Consumer<Reply> deliver) {
        long arrived = stopwatch.nanos();
        Server server = request.channel().server();
        if (queues.size() >= MOST_WAITING || queues.size(server) >= MOST_WAITING_A_SERVER) {
            deliver.accept(
                    Reply.privately(Words.in(request.context().language()).text("engine.busy")));
            return CompletableFuture.completedFuture(null);
        }
        return queues.submit(
                        request.channel(),
                        () -> workers.run(server, weight -> answer(request, arrived, weight))
                                .thenCompose(answer -> delivering(server, answer.reply(), () -> {
                                    deliver.accept(answer.reply());
                                    monitor.handled(
                                            server.platform(),
                                            answer.command(),
                                            answer.outcome(),
                                            Duration.ofNanos(stopwatch.nanos() - arrived));
                                })))
                .exceptionally(failure -> {
                    log(request.channel(), failure);
                    return null;
                });
    }

    /** Does the bot's own work in a channel, in line with that channel's requests. A failure is logged. */
    public CompletableFuture<Void> unprompted(Channel channel, String language, Consumer<Call> work) {
        return chore(channel, language, CompletableFuture.completedFuture(null), work)
                .exceptionally(failure -> null);
    }

    /**
     * The same, but not before {@code first} is done, and it fails if the database did, so that it can be tried again.
     * The channel waits with it.
     */
    @API(status = INTERNAL)
    public CompletableFuture<Void> chore(
            Channel channel, String language, CompletableFuture<Void> first, Consumer<Call> work) {
        Request nobody = new Request(
                "", channel, null, new Input.Press(""), new Request.Context(language, () -> false, Map.of(), false));
        return queues.submit(
                        channel,
                        () -> first.thenCompose(done -> workers.run(
                                        channel.server(),
                                        weight -> retrying(() -> {
                                            work.accept(call(nobody, weight));
                                            return Reply.SILENCE;
                                        })))
                                .thenAccept(silence -> {}))
                .exceptionallyCompose(failure -> log(channel, failure)
                        ? CompletableFuture.failedFuture(failure)
                        : CompletableFuture.completedFuture(null));
    }

    /** Completes an option, beside the channel's line: a suggestion that comes late is of no use. */
    @API(status = INTERNAL)
    public CompletableFuture<List<Suggestion>> suggest(Request request, String option) {
        Optional<Suggester> suggester = catalog.find(Inputs.commandName(request.input()))
                .map(command -> command.suggesters().get(option));
        if (suggester.isEmpty() || !(request.input() instanceof Input.Slash slash)) {
            return CompletableFuture.completedFuture(List.of());
        }
        long asked = stopwatch.millis();
        return workers.<List<Suggestion>>run(request.channel().server(), weight -> {
                    if (stopwatch.millis() - asked > SUGGESTION_MILLIS) {
                        return List.of();
                    }
                    Call call = call(request, weight);
                    call.take(new Arguments(slash.options(), slash.attached()));
                    return suggester
                            .get()
                            .suggest(call, slash.options().getOrDefault(option, ""))
                            .limit(MOST_SUGGESTIONS)
                            .toList();
                })
                .exceptionally(failure -> {
                    log(request.channel(), failure);
                    return List.of();
                })
                .completeOnTimeout(List.of(), SUGGESTION_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** How many requests are waiting or being worked on. */
    public int queued() {
        return queues.size();
    }

    /** Rises each time that the database fails a request or a chore. */
    @API(status = INTERNAL)
    public long storageFailures() {
        return storageFailures.get();
    }

    /** A front end may draw a picture as it takes the reply. */
    private CompletableFuture<Void> delivering(Server server, Reply reply, Runnable deliver) {
        boolean picture = reply.files().stream().anyMatch(Attachment::picture);
        return CompletableFuture.runAsync(deliver, picture ? workers.of(Weight.HEAVY, server) : Runnable::run);
    }

    private Answer answer(Request request, long arrived, Weight weight) {
        String name = Inputs.commandName(request.input());
        Optional<Command> command = catalog.find(name);
        String known = command.map(found -> found.declaration().name()).orElse("unknown");
        boolean confirming = request.user() == null && TypedConfirm.typedIn(request.input());
        if (command.isEmpty() && !confirming && request.input() instanceof Input.Typed typed && !typed.addressed()) {
            return new Answer(known, Outcome.IGNORED, Reply.SILENCE);
        }
        Words words = Words.in(request.context().language());
        try {
            Call call = call(request, weight);
            words = call.words();
            // A request on heavier workers has been admitted before.
            Throttle.Verdict verdict =
                    weight == Weight.LIGHT ? throttle.judge(request, arrived) : Throttle.Verdict.ADMITTED;
            if (verdict != Throttle.Verdict.ADMITTED) {
                return new Answer(known, Outcome.REFUSED, heldBack(verdict, words));
            }
            Input input = confirming ? confirm.press(request, call) : questions.resolve(request.input(), call);
            Answer answer = dispatch(
                    request,
                    input,
                    call,
                    (input.equals(request.input()) ? command : catalog.find(Inputs.commandName(input)))
                            .orElseThrow(
                                    () -> input instanceof Input.Press ? ButtonData.unknown() : catalog.unknown(name)));
            questions.settle(request.input());
            throttle.counted(request, arrived);
            return answer;
        } catch (NeedsHeavierWorker heavier) {
            throw heavier;
        } catch (Refusal refusal) {
            return new Answer(known, Outcome.REFUSED, Reply.privately(refusal.text(words)));
        } catch (RuntimeException | Error e) {
            boolean storage = log(request.channel(), e);
            String key = e instanceof StorageException failure && failure.perhapsSaved()
                    ? "engine.perhaps-saved"
                    : storage ? "engine.not-saved" : "engine.failed";
            return new Answer(known, storage ? Outcome.NOT_SAVED : Outcome.FAILED, Reply.privately(words.text(key)));
        }
    }

    /** After one notice a flood gets no more messages. Only a toast, which costs nothing, still says why. */
    private Reply heldBack(Throttle.Verdict verdict, Words words) {
        Text reason = verdict == Throttle.Verdict.DOUBLE_TAP
                ? words.text("engine.double-tap")
                : words.text("engine.too-fast", limits.commandsPerMinute());
        return verdict == Throttle.Verdict.STILL_TOO_FAST ? Reply.SILENCE.withToast(reason) : Reply.privately(reason);
    }

    private Answer dispatch(Request request, Input input, Call call, Command command) {
        Declaration declaration = command.declaration();
        try {
            authorise(declaration, call);
            call.take(Inputs.arguments(declaration, input, call.words()));
            Reply reply = retrying(() -> input instanceof Input.Press press
                    ? command.press(call, ButtonData.parse(press.data()))
                    : command.run(call));
            call.saveNewName();
            Reply offered = confirm.offer(request, declaration, call, reply);
            return new Answer(
                    declaration.name(),
                    Outcome.OK,
                    call.saved() || limits.commandsPerMinute() == 0
                            ? offered
                            : floodGuard.limited(request, call, offered, stopwatch.nanos()));
        } catch (Repeated e) {
            return new Answer(declaration.name(), Outcome.REPEATED, command.repeated(call));
        } catch (Refusal refusal) {
            // An event that has had its effect is often refused because of that very effect.
            if (call.read(Store::events, events -> events.seen(request.id()))) {
                return new Answer(declaration.name(), Outcome.REPEATED, command.repeated(call));
            }
            if (refusal.choices().isEmpty()) {
                throw refusal;
            }
            return new Answer(declaration.name(), Outcome.REFUSED, questions.ask(call, declaration, refusal));
        }
    }

    private Call call(Request request, Weight weight) {
        User user = request.user();
        Servers.Visit visit = database.visit(request.channel().server(), user == null ? "" : user.id());
        return new Call(request, database, clock.instant(), visit, limits, weight);
    }

    private static void authorise(Declaration command, Call call) {
        if (command.access() == Declaration.Access.PERSON && call.caller().isEmpty()) {
            throw new Refusal("engine.anonymous");
        }
        if (command.access() == Declaration.Access.ADMIN && !call.admin()) {
            throw new Refusal("engine.admins-only", command.name());
        }
    }

    /** Only another channel's request or another process can cause a conflict, so it is rare and passes. */
    private static Reply retrying(Supplier<Reply> work) {
        for (int attempt = 1; ; attempt++) {
            try {
                return work.get();
            } catch (Conflict e) {
                if (attempt == ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    /**
     * Tells whether it was the database that failed. An unforeseen exception's message may quote what a user wrote, so
     * only its kind and place are logged.
     */
    private boolean log(Channel channel, Throwable thrown) {
        Throwable failure =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (failure instanceof StorageException) {
            storageFailures.incrementAndGet();
        }
        String cause = failure instanceof StorageException
                ? failure.getMessage()
                : failure.getClass().getName() + " at "
                        + Stream.of(failure.getStackTrace()).limit(6).toList();
        LOG.error("Request failed on {}: {}", channel.server().platform().key(), cause);
        return failure instanceof StorageException || failure instanceof Conflict;
    }

    /** Finishes the requests in hand. */
    @Override
    public void close() {
        queues.close();
        workers.close();
    }
}
