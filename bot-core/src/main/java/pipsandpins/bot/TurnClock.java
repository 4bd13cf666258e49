package pipsandpins.bot;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import pipsandpins.chat.Channel;
import pipsandpins.chat.FrontEnd;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.engine.CommandEngine;
import pipsandpins.feature.Deadline;
import pipsandpins.feature.HasDeadlines;
import pipsandpins.store.Database;
import pipsandpins.store.StorageException;

/** Fires the deadlines of the channels that one front end owns. They live in the database, so any restart finds them. */
public final class TurnClock {
    public static final Duration TICK = Duration.ofMillis(500);

    /** Deadlines that fall due together are spread out, to stay under Discord's 50 and Telegram's 30 posts a second. */
    private static final int MOST_A_TICK = 12;

    /**
     * The most routine posts a tick: those that nobody is waiting for. It leaves nearly half of Telegram's rate limit
     * to games.
     */
    private static final int MOST_ROUTINE_A_TICK = 8;

    private static final int MOST_ROUTINE_UNDER_WAY = 100;

    /**
     * How long a routine post waits for {@link FrontEnd#catchUp}, which may never complete under load. By then a dead
     * connection would have been noticed.
     */
    private static final Duration ROUTINE_PATIENCE = Duration.ofSeconds(10);

    /** A longer gap between ticks means that the process or its database stood still. */
    private static final Duration PAUSE = Duration.ofSeconds(5);

    private final FrontEnd frontEnd;
    private final Database database;
    private final CommandEngine engine;
    private final List<HasDeadlines> features;
    private final Clock clock;
    private final Uptime uptime;
    private final LongSupplier nanoTime;
    private final Map<String, CompletableFuture<Void>> firing = new ConcurrentHashMap<>();
    private final AtomicInteger routineUnderWay = new AtomicInteger();
    private long lastTick;

    TurnClock(
            FrontEnd frontEnd,
            Database database,
            CommandEngine engine,
            List<HasDeadlines> features,
            Clock clock,
            LongSupplier nanoTime) {
        this.frontEnd = frontEnd;
        this.database = database;
        this.engine = engine;
        this.features = features;
        this.clock = clock;
        this.nanoTime = nanoTime;
        uptime = new Uptime(clock, engine::storageFailures);
        lastTick = nanoTime.getAsLong();
    }

    /** Starts on whatever is due, without waiting for a channel that is busy. Downtime does not count against a turn. */
    public CompletableFuture<Void> tick() {
        firing.values().removeIf(CompletableFuture::isDone);
        long now = nanoTime.getAsLong();
        if (now - lastTick > PAUSE.toNanos()) {
            uptime.interrupted();
        }
        lastTick = now;
        try {
            if (upSince().isPresent()) {
                fire(due());
            }
        } catch (StorageException e) {
            uptime.interrupted();
            throw e;
        }
        return CompletableFuture.allOf(firing.values().toArray(CompletableFuture<?>[]::new));
    }

    private List<Deadline> due() {
        if (uptime.takeStep()) {
            database.write(store -> store.games().makeDeadlinesDue(clock.instant()));
        }
        List<Deadline> due = new ArrayList<>();
        for (HasDeadlines feature : features) {
            // Those that are under way stay due, and must not keep the rest waiting.
            feature.due(database, clock.instant(), frontEnd::owns, MOST_A_TICK + firing.size()).stream()
                    .filter(deadline -> !firing.containsKey(deadline.id()))
                    .limit(MOST_A_TICK - (long) due.size())
                    .forEach(due::add);
        }
        due.stream()
                .filter(deadline -> deadline.routine().isPresent())
                .skip(routineUnderWay.get() < MOST_ROUTINE_UNDER_WAY ? MOST_ROUTINE_A_TICK : 0)
                .toList()
                .forEach(due::remove);
        return due;
    }

    private void fire(List<Deadline> due) {
        if (due.isEmpty()) {
            return;
        }
        CompletableFuture<Void> caughtUp = frontEnd.catchUp().whenComplete((done, failure) -> {
            if (failure != null) {
                uptime.interrupted();
            }
        });
        CompletableFuture<Void> reachable =
                caughtUp.copy().completeOnTimeout(null, ROUTINE_PATIENCE.toSeconds(), TimeUnit.SECONDS);
        for (Deadline deadline : due) {
            firing.put(
                    deadline.id(),
                    (deadline.routine().isPresent() ? reachable : caughtUp)
                            .thenCompose(done -> engine.unprompted(
                                    deadline.channel(),
                                    deadline.language(),
                                    call -> upSince()
                                            .flatMap(since -> deadline.work().run(call, since))
                                            .ifPresent(reply -> post(deadline, reply))))
                            .exceptionally(silent -> null));
        }
    }

    private void post(Deadline deadline, Reply reply) {
        deadline.routine()
                .ifPresentOrElse(routine -> post(deadline.channel(), routine, reply), () -> frontEnd.post(reply));
    }

    private void post(Channel channel, Deadline.Routine routine, Reply reply) {
        CompletableFuture<Map<Request.Ability, String>> outcome = frontEnd.tryPost(reply);
        routineUnderWay.incrementAndGet();
        var unused = outcome.whenComplete((lacking, unsent) -> {
            routineUnderWay.decrementAndGet();
            if (unsent != null) {
                // Not through the engine, which may have stopped taking work.
                database.write(routine.stillDue()::applyTo);
            } else if (lacking.containsKey(Request.Ability.POST)) {
                var unusedNote = engine.unprompted(
                        channel,
                        "",
                        call -> routine.ifRefused().note(call, requireNonNull(lacking.get(Request.Ability.POST))));
            }
        });
    }

    private Optional<Instant> upSince() {
        return uptime.since(frontEnd.status().upSince());
    }
}
