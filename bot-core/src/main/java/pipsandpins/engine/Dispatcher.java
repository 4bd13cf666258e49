package pipsandpins.engine;

import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Stopwatch;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Monitor.Outcome;
import pipsandpins.store.Conflict;
import pipsandpins.store.Database;
import pipsandpins.store.JobRunner;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.Servers;
import pipsandpins.store.StorageException;
import pipsandpins.store.Store;
import pipsandpins.text.Words;

/** Finds a request's command, admits it and runs it. Whatever goes wrong, it gives exactly one reply. */
final class Dispatcher {
    private static final int ATTEMPTS = 5;
    private static final String UNKNOWN = "unknown";

    record Answer(String command, Outcome outcome, Reply reply) {}

    /** How to answer a request, and the workers to start that on. */
    record Task(Weight weight, Function<Weight, Answer> work) {}

    private final Catalog catalog;
    private final Database database;
    private final JobRunner jobs;
    private final Clock clock;
    private final Stopwatch stopwatch;
    private final Limits limits;
    private final FailureLog failures;
    private final Throttle throttle;
    private final ReplyFloodGuard floodGuard = new ReplyFloodGuard();
    private final TypedConfirm confirm = new TypedConfirm();
    private final Questions questions = new Questions();

    Dispatcher(
            Catalog catalog,
            Database database,
            JobRunner jobs,
            Clock clock,
            Stopwatch stopwatch,
            Limits limits,
            FailureLog failures) {
        this.catalog = catalog;
        this.database = database;
        this.jobs = jobs;
        this.clock = clock;
        this.stopwatch = stopwatch;
        this.limits = limits;
        this.failures = failures;
        throttle = new Throttle(limits.commandsPerMinute(), stopwatch);
    }

    /**
     * Ask when the request's turn has come. {@code arrived} is the stopwatch's reading. The work throws a {@link Relay} if
     * the request is for another channel.
     */
    Task task(Request request, long arrived) {
        if (forAnotherBot(request)) {
            return new Task(Weight.LIGHT, weight -> new Answer(UNKNOWN, Outcome.IGNORED, Reply.SILENCE));
        }
        Throttle.Verdict verdict = throttle.judge(request, arrived);
        return new Task(
                verdict == Throttle.Verdict.ADMITTED ? declaredWeight(request) : Weight.LIGHT,
                weight -> answer(request, Optional.empty(), verdict, arrived, weight));
    }

    /** A relayed request has passed the throttle already. */
    Task task(Relay relay, long arrived) {
        return new Task(declaredWeight(relay.request), weight -> {
            Answer answer = answer(relay.request, Optional.of(relay.board), Throttle.Verdict.ADMITTED, arrived, weight);
            return new Answer(answer.command(), answer.outcome(), relay.forPrivateChat(answer.reply(), database));
        });
    }

    /** Whether it is a typed command that this bot neither has nor was named in. */
    private boolean forAnotherBot(Request request) {
        return request.input() instanceof Input.Typed typed
                && !typed.addressed()
                && !confirming(request)
                && catalog.of(catalog.expanded(typed)).isEmpty();
    }

    private static boolean confirming(Request request) {
        return request.user() == null && TypedConfirm.typedIn(request.input());
    }

    private Weight declaredWeight(Request request) {
        Input input = catalog.expanded(request.input());
        return catalog.of(input).map(command -> weight(command, input)).orElse(Weight.LIGHT);
    }

    private static Weight weight(Command command, Input input) {
        if (input instanceof Input.Press press) {
            return command.weight(ButtonData.parse(press.data()));
        }
        Input.Attached attached =
                input instanceof Input.Typed typed ? typed.attached() : ((Input.Slash) input).attached();
        return attached.file().map(command::weight).orElseGet(command::weight);
    }

    private Answer answer(
            Request request, Optional<PrivateBoard> from, Throttle.Verdict verdict, long arrived, Weight weight) {
        Input given = catalog.expanded(request.input());
        Optional<Command> command = catalog.of(given);
        String known = command.map(found -> found.declaration().name()).orElse(UNKNOWN);
        Words words = Words.in(request.context().language());
        try {
            Call call = call(request, weight);
            words = call.words();

            if (verdict != Throttle.Verdict.ADMITTED) {
                return new Answer(known, Outcome.REFUSED, heldBack(verdict, words));
            }
            try {
                call = afterJobs(call, request, weight);
            } catch (StorageException e) {
                failures.log(request.channel(), e);
                return new Answer(known, Outcome.NOT_SAVED, Reply.privately(words.text("engine.job-unfinished")));
            }
            Optional<Relay> relay = Relay.ofPressOrLink(request, call, database);
            if (relay.isPresent()) {
                throttle.counted(request, arrived);
                throw relay.get();
            }
            if (from.isPresent()) {
                admitFrom(from.get(), request, call);
            }
            Input input = confirming(request) ? confirm.press(request, call) : questions.resolve(given, call);
            Answer answer = dispatch(
                    request,
                    input,
                    call,
                    (input.equals(given) ? command : catalog.of(input))
                            .orElseThrow(() -> input instanceof Input.Press
                                    ? ButtonData.unknown()
                                    : catalog.unknown(Inputs.commandName(given))));
            questions.settle(request.input());
            if (from.isEmpty()) {
                throttle.counted(request, arrived);
            }
            return answer;
        } catch (NeedsHeavierWorker | Relay elsewhere) {
            throw elsewhere;

        } catch (Refusal refusal) {
            return new Answer(known, Outcome.REFUSED, Reply.privately(refusal.text(words)));
        } catch (RuntimeException | Error e) {
            boolean storage = failures.log(request.channel(), e);
            String key = e instanceof StorageException failure && failure.perhapsSaved()
                    ? "engine.perhaps-saved"
                    : storage ? "engine.not-saved" : "engine.failed";
            return new Answer(known, storage ? Outcome.NOT_SAVED : Outcome.FAILED, Reply.privately(words.text(key)));
        }
    }

    /** The reply to a throttled request. After the first warning it is only a toast, which posts no message. */
    private Reply heldBack(Throttle.Verdict verdict, Words words) {
        Text reason = verdict == Throttle.Verdict.DOUBLE_TAP
                ? words.text("engine.double-tap")
                : words.text("engine.too-fast", limits.commandsPerMinute());
        return verdict == Throttle.Verdict.STILL_TOO_FAST ? Reply.SILENCE.withToast(reason) : Reply.privately(reason);
    }

    private void admitFrom(PrivateBoard board, Request request, Call call) {
        if (database.visit(call.server(), call.callerId()).removed().isPresent()) {
            throw new Refusal("private-board.bot-removed");
        }
        if (!request.context().memberOf().test(call.server())) {
            throw new Refusal("private-board.closed");
        }
        call.comeFrom(board);
    }

    private Answer dispatch(Request request, Input input, Call call, Command command) {
        Declaration declaration = command.declaration();
        try {
            authorise(declaration, call);
            // The answer to a question names its command only once it has been looked up.
            call.needs(weight(command, input));
            call.take(Inputs.arguments(command, input, call));
            Relay.ofTypedMove(request, call, command).ifPresent(relay -> {
                throw relay;
            });
            Reply reply = retrying(() -> input instanceof Input.Press press
                    ? command.press(call, ButtonData.parse(press.data()))
                    : command.run(call));
            call.saveNewName();
            Reply offered = confirm.offer(request, declaration, call, withNoticeIfHidden(input, call, reply));
            return new Answer(
                    declaration.name(), Outcome.OK, call.saved() ? offered : unlessAFlood(request, call, offered));
        } catch (Repeated e) {
            return new Answer(declaration.name(), Outcome.REPEATED, command.repeated(call));
        } catch (Refusal refusal) {
            // An event that is delivered twice is often refused the second time, as a Hold is once the turn has passed.
            if (call.read(Store::events, events -> events.seen(request.id()))) {
                return new Answer(declaration.name(), Outcome.REPEATED, command.repeated(call));
            }
            if (refusal.wayOn().isPresent()) {
                return new Answer(
                        declaration.name(),
                        Outcome.REFUSED,
                        unlessAFlood(
                                request,
                                call,
                                Reply.privately(refusal.text(call.words()))
                                        .withButton(refusal.wayOn().get())));
            }
            if (refusal.choices().isEmpty()) {
                throw refusal;
            }
            return new Answer(declaration.name(), Outcome.REFUSED, questions.ask(call, declaration, refusal));
        }
    }

    private Reply unlessAFlood(Request request, Call call, Reply reply) {
        return limits.commandsPerMinute() == 0 ? reply : floodGuard.limited(request, call, reply, stopwatch.nanos());
    }

    /** The call for a chore or a suggestion, which skips the throttle and the access check. */
    Call callAfterJobs(Request request, Weight weight) {
        return afterJobs(call(request, weight), request, weight);
    }

    /** Finishes the server's interrupted jobs first, so that nobody is shown or changes what is half erased or moved. */
    private Call afterJobs(Call call, Request request, Weight weight) {
        if (!call.jobWaiting()) {
            return call;
        }
        call.needs(Weight.HEAVY);
        jobs.finish(call.server());
        return call(request, weight);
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

    /** Where the platform will show a new message to its asker alone, they are told why. */
    private static Reply withNoticeIfHidden(Input input, Call call, Reply reply) {
        boolean newMessage = reply.place() == Reply.Simply.PUBLIC
                || (reply.place() instanceof Reply.Board board
                        && (board.stage() == Reply.Stage.FRESH || !(input instanceof Input.Press)));
        return call.lacks(Request.Ability.ANSWER_PUBLICLY)
                .filter(permission -> newMessage)
                .map(permission -> reply.with(Block.smallPrint(call.words().text("permission.public", permission))))
                .orElse(reply);
    }

    /** Only another channel's request or another process can cause a conflict, so it is rare and passes. */
    static Reply retrying(Supplier<Reply> work) {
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
}
