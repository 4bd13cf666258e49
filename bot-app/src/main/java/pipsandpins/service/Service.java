package pipsandpins.service;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.bot.GameBot;
import pipsandpins.bot.TurnClock;
import pipsandpins.chat.FrontEnd;
import pipsandpins.config.Config;
import pipsandpins.config.Value;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Secret;
import pipsandpins.picture.Painter;
import pipsandpins.store.Backups;
import pipsandpins.store.Database;
import pipsandpins.store.Location;
import pipsandpins.store.Locks;
import pipsandpins.store.StorageException;
import pipsandpins.text.Ids;

/** Everything that runs while the bot is online, wired by hand. */
public final class Service implements AutoCloseable {
    private static final Duration AFTER_START = Duration.ofSeconds(5);
    private static final Duration PRUNING = Duration.ofMinutes(10);
    private static final Duration BACKUPS = Duration.ofMinutes(1);
    private static final Duration LAST_BACKUP = Duration.ofSeconds(3);

    /** How often it looks for an erasure, link or move that was interrupted. */
    private static final Duration JOBS = Duration.ofSeconds(5);

    private static final Logger LOG = LoggerFactory.getLogger(Service.class);

    /** Closed in the reverse order of opening. */
    private final Deque<AutoCloseable> open = new ArrayDeque<>();

    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    private Service() {}

    /** Serves until the process is told to stop, and finishes the work in hand when it is. */
    public static int run(Config config) {
        try (Service service = new Service()) {
            Runtime.getRuntime().addShutdownHook(new Thread(service::close, "shutdown"));
            service.open(config, Clock.systemUTC(), Secret::die);
            service.ended.join();
            return 0;
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Returns once the database is open. The platforms connect in the background, each by itself. */
    static Service start(Config config, Clock clock, DiceSource dice) {
        Service service = new Service();
        try {
            service.open(config, clock, dice);
        } catch (RuntimeException e) {
            service.close();
            throw e;
        }
        return service;
    }

    private synchronized void open(Config config, Clock clock, DiceSource dice) {
        // Before the database is opened, or a newer release would migrate it under a running one.
        if (config.database() instanceof Location.Sqlite sqlite) {
            Stream.of(config.discord(), config.telegram())
                    .flatMap(Optional::stream)
                    .forEach(login -> open.push(config.withDatabase(location -> tokenLock(sqlite, login.token()))));
        }
        CompletableFuture<Database> opening =
                CompletableFuture.supplyAsync(config::openDatabase, task -> new Thread(task, "start-up").start());
        List<Connector> connectors = Connector.all(config, clock);
        CompletableFuture<GameBot> ready = new CompletableFuture<>();
        ScheduledExecutorService chores =
                Executors.newScheduledThreadPool(connectors.size() + 3, task -> new Thread(task, "chores"));
        open.push(chores::shutdownNow);
        connectors.forEach(connector -> chores.execute(() -> connect(connector, ready)));
        Optional<Metrics> metrics = config.http().map(http -> new Metrics());
        Database database = opening.join();

        open.push(database);
        LOG.info(
                "Pips & Pins {} has opened {} database at {}",
                version(),
                database.created() ? "a new" : "the existing",
                config.database());
        GameBot bot = new GameBot(
                database,
                clock,
                dice,
                Painter.whereAble(),
                config.limits(),
                config.privacyPage(),
                (platform, command, outcome, took) ->
                        metrics.ifPresent(meters -> meters.handled(platform, command, outcome, took)));
        open.push(bot);
        List<FrontEnd> frontEnds = connectors.stream().map(Connector::frontEnd).toList();
        open.push(() -> CompletableFuture.allOf(frontEnds.stream()
                        .map(frontEnd -> CompletableFuture.runAsync(frontEnd::close, task -> new Thread(task).start()))
                        .toArray(CompletableFuture<?>[]::new))
                .join());
        // Things close in reverse order, so listing the chores a second time stops them before the front ends close.
        open.push(chores::shutdownNow);
        metrics.ifPresent(meters -> open.push(new StatusServer(
                config.http().orElseThrow(), meters.watching(database, bot, frontEnds), database, frontEnds)));
        ready.complete(bot);
        endWhenAllAreLost(frontEnds);
        frontEnds.stream()
                .map(bot::turnClock)
                .forEach(turnClock -> repeat(chores, TurnClock.TICK, TurnClock.TICK, () -> {
                    var unused = turnClock.tick();
                }));
        repeat(chores, AFTER_START, PRUNING, bot::prune);
        repeat(chores, Duration.ZERO, JOBS, bot::finishJobs);
        config.backups().ifPresent(backups -> keep(backups, database, clock));
    }

    /** On a thread of their own, so that a stop can wait for the one under way to clear up after itself. */
    private void keep(Backups backups, Database database, Clock clock) {
        ScheduledExecutorService thread =
                Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "backups"));
        open.push(() -> {
            thread.shutdownNow();
            if (!thread.awaitTermination(LAST_BACKUP.toSeconds(), TimeUnit.SECONDS)) {
                LOG.warn("A backup was under way, and will be taken again at the next start");
            }
        });
        repeat(thread, AFTER_START, BACKUPS, () -> backups.run(database, clock.instant()));
    }

    public static String version() {
        return Objects.requireNonNullElse(Service.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    /** Keeps a second process from serving the same token from the same SQLite file. */
    private static Closeable tokenLock(Location.Sqlite database, Value token) {
        return Locks.take(database, Ids.of(token.text()).substring(0, 6))
                .orElseThrow(() -> new StorageException("another process is already running on " + database
                        + " with the token from " + token.origin() + ". Stop it first."));
    }

    /** While one platform lives the process goes on, and /health tells of the other. */
    private void endWhenAllAreLost(List<FrontEnd> frontEnds) {
        var unused = CompletableFuture.allOf(frontEnds.stream()
                        .map(frontEnd -> frontEnd.lost().thenAccept(LOG::error))
                        .toArray(CompletableFuture<?>[]::new))
                .thenRun(() -> ended.completeExceptionally(
                        new UncheckedIOException("no platform is left to serve.", new IOException())));
    }

    private void connect(Connector connector, Future<GameBot> bot) {
        try {
            connector.connect(bot);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | RuntimeException e) {
            ended.completeExceptionally(e);
        }
    }

    /** A chore that fails is logged once and goes on. */
    private static void repeat(ScheduledExecutorService chores, Duration first, Duration every, Runnable chore) {
        AtomicBoolean failing = new AtomicBoolean();
        var unused = chores.scheduleWithFixedDelay(
                () -> {
                    try {
                        chore.run();
                        failing.set(false);
                    } catch (RuntimeException | OutOfMemoryError e) {
                        if (!failing.getAndSet(true) && !chores.isShutdown()) {
                            LOG.warn("A background job failed, and will be tried again: {}", e.getMessage());
                        }
                    }
                },
                first.toMillis(),
                every.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    @Override
    public synchronized void close() {
        while (!open.isEmpty()) {
            try {
                open.pop().close();
            } catch (Exception e) {
                LOG.warn("Did not shut down cleanly", e);
            }
        }
    }
}
