package pipsandpins.engine;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.Monitor.Outcome;
import pipsandpins.store.Conflict;
import pipsandpins.store.Database;
import pipsandpins.store.Servers;
import pipsandpins.store.StorageException;
import pipsandpins.text.Words;

/** Turns every request into exactly one reply, whatever goes wrong. */
public final class CommandEngine implements AutoCloseable {
    static final int LONGEST_COMMAND = 4000;
    static final int MOST_WAITING = 10_000;
    private static final int ATTEMPTS = 5;
    private static final Pattern TYPED = Pattern.compile("\\s*+/?+([^\\s@]*+)(?:@\\S*+)?+(.*)", Pattern.DOTALL);
    private static final Logger LOG = LoggerFactory.getLogger(CommandEngine.class);

    private record Answer(Outcome outcome, Reply reply) {}

    private final Catalog catalog;
    private final Database database;
    private final Clock clock;
    private final Limits limits;
    private final Monitor monitor;
    private final Throttle throttle;
    private final ChannelQueues queues = new ChannelQueues();

    public CommandEngine(Catalog catalog, Database database, Clock clock, Limits limits, Monitor monitor) {
        this.catalog = catalog;
        this.database = database;
        this.clock = clock;
        this.limits = limits;
        this.monitor = monitor;
        throttle = new Throttle(limits.commandsPerMinute(), clock);
    }

    public CompletableFuture<Void> handle(Request request, Consumer<Reply> deliver) {
        Instant arrived = clock.instant();
        if (queues.size() >= MOST_WAITING) {
            deliver.accept(
                    Reply.privately(Words.in(request.context().language()).text("engine.busy")));
            return CompletableFuture.completedFuture(null);
        }
        String name = nameIn(request.input());
        Optional<Command> command = catalog.find(name);
        return inChannel(request.channel(), () -> {
            boolean forAnotherBot =
                    command.isEmpty() && request.input() instanceof Input.Typed typed && !typed.addressed();
            Answer answer = forAnotherBot
                    ? new Answer(Outcome.IGNORED, Reply.SILENCE)
                    : answer(request, command, name, arrived);
            deliver.accept(answer.reply());
            monitor.handled(
                    request.channel().server().platform(),
                    command.map(found -> found.declaration().name()).orElse("unknown"),
                    answer.outcome(),
                    Duration.between(arrived, clock.instant()));
        });
    }

    /** Does the bot's own work in a channel, in line with that channel's requests. */
    public CompletableFuture<Void> unprompted(Channel channel, String language, Consumer<Call> work) {
        Request nobody = new Request(
                "", channel, null, new Input.Press(""), new Request.Context(language, () -> false, Map.of(), false));
        return inChannel(
                channel,
                () -> retrying(() -> {
                    work.accept(call(nobody));
                    return Reply.SILENCE;
                }));
    }

    /** How many requests are waiting or being worked on. */
    public int queued() {
        return queues.size();
    }

    private CompletableFuture<Void> inChannel(Channel channel, Runnable work) {
        return queues.submit(channel, work).exceptionally(failure -> {
            log(
                    channel,
                    failure instanceof CompletionException && failure.getCause() != null
                            ? failure.getCause()
                            : failure);
            return null;
        });
    }

    private Answer answer(Request request, Optional<Command> command, String name, Instant arrived) {
        Words words = Words.in(request.context().language());
        try {
            Call call = call(request);
            words = call.words();
            return dispatch(
                    request,
                    call,
                    command.orElseThrow(() ->
                            request.input() instanceof Input.Press ? ButtonData.unknown() : catalog.unknown(name)),
                    arrived);
        } catch (Refusal refusal) {
            return new Answer(Outcome.REFUSED, Reply.privately(refusal.text(words)));
        } catch (RuntimeException | Error e) {
            log(request.channel(), e);
            boolean storage = e instanceof StorageException || e instanceof Conflict;
            return new Answer(
                    storage ? Outcome.NOT_SAVED : Outcome.FAILED,
                    Reply.privately(words.text(storage ? "engine.not-saved" : "engine.failed")));
        }
    }

    private Answer dispatch(Request request, Call call, Command command, Instant arrived) {
        try {
            throttle.admit(request, arrived);
            authorise(command.declaration(), call);
            call.take(arguments(command.declaration(), request.input(), call.words()));
            Reply reply = retrying(() -> request.input() instanceof Input.Press press
                    ? command.press(call, ButtonData.parse(press.data()))
                    : command.run(call));
            throttle.counted(request, arrived);
            return new Answer(Outcome.OK, reply);
        } catch (Repeated e) {
            return new Answer(Outcome.REPEATED, command.repeated(call));
        } catch (Refusal refusal) {
            if (firstTime(request, call)) {
                throw refusal;
            }
            return new Answer(Outcome.REPEATED, command.repeated(call));
        }
    }

    /** A refusal is noted too: delivered again after a crash, the event might find that it is now allowed. */
    private boolean firstTime(Request request, Call call) {
        AtomicBoolean first = new AtomicBoolean(true);
        try {
            database.write(store -> first.set(store.events().record(request.id(), call.now())));
        } catch (StorageException e) {
            log(request.channel(), e);
        }
        return first.get();
    }

    private Call call(Request request) {
        Server server = request.channel().server();
        User user = request.user();
        Servers.Visit visit = database.visit(server, user == null ? "" : user.id());
        return new Call(request, database, clock.instant(), visit, limits);
    }

    private static void authorise(Declaration command, Call call) {
        if (command.access() == Declaration.Access.PERSON && call.caller().isEmpty()) {
            throw new Refusal("engine.anonymous");
        }
        if (command.access() == Declaration.Access.ADMIN && !call.admin()) {
            throw new Refusal("engine.admins-only", command.name());
        }
    }

    private static Arguments arguments(Declaration command, Input input, Words words) {
        if (input instanceof Input.Typed typed) {
            requireShort(typed.text().length());
            return Arguments.checked(
                    command, TypedOptions.parse(command, typedPart(typed, 2), words), typed.attached(), words);
        }
        if (input instanceof Input.Slash slash) {
            requireShort(
                    slash.options().values().stream().mapToInt(String::length).sum());
            return Arguments.checked(command, slash.options(), slash.attached(), words);
        }
        return Arguments.NONE;
    }

    private static void requireShort(int length) {
        if (length > LONGEST_COMMAND) {
            throw new Refusal("engine.too-long", LONGEST_COMMAND);
        }
    }

    private static String nameIn(Input input) {
        if (input instanceof Input.Typed typed) {
            return typedPart(typed, 1);
        }
        return input instanceof Input.Slash slash
                ? slash.name()
                : ButtonData.parse(((Input.Press) input).data()).command();
    }

    private static String typedPart(Input.Typed typed, int group) {
        Matcher parts = TYPED.matcher(typed.text().replace('\u00a0', ' '));
        return parts.matches() ? parts.group(group) : "";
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

    /** An unforeseen exception's message may quote what a user wrote, so only its kind and place are logged. */
    private static void log(Channel channel, Throwable failure) {
        String cause = failure instanceof StorageException
                ? failure.getMessage()
                : failure.getClass().getName() + " at "
                        + Stream.of(failure.getStackTrace()).limit(6).toList();
        LOG.error("Request failed on {}: {}", channel.server().platform().key(), cause);
    }

    /** Finishes the requests in hand. */
    @Override
    public void close() {
        queues.close();
    }
}
