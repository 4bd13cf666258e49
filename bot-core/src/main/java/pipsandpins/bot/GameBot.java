package pipsandpins.bot;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import pipsandpins.chat.Bot;
import pipsandpins.chat.Channel;
import pipsandpins.chat.FrontEnd;
import pipsandpins.chat.Inbox;
import pipsandpins.chat.Menu;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.Suggestion;
import pipsandpins.chat.User;
import pipsandpins.dice.DiceSource;
import pipsandpins.engine.Call;
import pipsandpins.engine.Catalog;
import pipsandpins.engine.CommandEngine;
import pipsandpins.engine.Limits;
import pipsandpins.engine.Monitor;
import pipsandpins.engine.Weight;
import pipsandpins.feature.FeatureList;
import pipsandpins.feature.HasDeadlines;
import pipsandpins.feature.HasIcons;
import pipsandpins.feature.Prunes;
import pipsandpins.people.Guests;
import pipsandpins.people.OptIn;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.server.HelpCommand;
import pipsandpins.server.ServerData;
import pipsandpins.server.StartCommand;
import pipsandpins.store.Change;
import pipsandpins.store.Database;
import pipsandpins.store.Job;
import pipsandpins.store.JobRunner;
import pipsandpins.store.Jobs;
import pipsandpins.store.PrivateBoards;
import pipsandpins.store.Servers;
import pipsandpins.store.Store;
import pipsandpins.table.bot.game.GameList;

/** The whole bot behind the {@link Bot} interface.  */
public final class GameBot implements Bot, AutoCloseable {
    private final Database database;
    private final Clock clock;
    private final FeatureList features;
    private final JobRunner jobs;
    private final Catalog catalog;
    private final CommandEngine engine;

    public GameBot(
            Database database,
            Clock clock,
            DiceSource dice,
            Painter painter,
            Limits limits,
            Optional<String> privacyPage,
            Monitor monitor) {
        this(database, clock, DiceGames.ALL, dice, painter, limits, privacyPage, monitor);
    }

    /** The same bot with these dice games in place of the listed ones. */
    public GameBot(
            Database database,
            Clock clock,
            GameList games,
            DiceSource dice,
            Painter painter,
            Limits limits,
            Optional<String> privacyPage,
            Monitor monitor) {
        this.database = database;
        this.clock = clock;
        features = Features.of(database, games, dice, painter);
        jobs = Features.jobs(database, features);
        catalog = new HelpCommand(features, privacyPage).catalog();
        engine = new CommandEngine(catalog, database, jobs, clock, limits, monitor);
    }

    /** The turn clock for one front end's channels. */
    public TurnClock turnClock(FrontEnd frontEnd) {
        return turnClock(frontEnd, System::nanoTime);
    }

    TurnClock turnClock(FrontEnd frontEnd, LongSupplier nanoTime) {
        return new TurnClock(frontEnd, database, engine, features.taking(HasDeadlines.class), clock, nanoTime);
    }

    /** Deletes what has expired, a little at a time so that moves do not wait. */
    public void prune() {
        Instant now = clock.instant();
        jobs.sweepAll(now);
        for (Prunes feature : features.taking(Prunes.class)) {
            for (Change piece = feature.prune(database, now);
                    !piece.none() && !Thread.currentThread().isInterrupted();
                    piece = feature.prune(database, now)) {
                database.write(piece::applyTo);
                // The piece may have been the start of a job.
                finishJobs();
            }
        }
    }

    /** Finishes the erasures, links and moves that were interrupted. */
    public void finishJobs() {
        jobs.finishAll();
    }

    /** Does erasures that a restored database has missed, each as its command did. */
    public void eraseAgain(List<Job> erasures) {
        for (Job job : erasures) {
            forServer(job.server(), "", call -> eraseAgain(call, job)).join();
            finishJobs();
        }
    }

    private void eraseAgain(Call call, Job job) {
        if (job.kind() == Job.Kind.ERASE_SERVER) {
            call.save(Jobs.starting(job, ""));
        } else if (Roster.guest(job.subject())) {
            features.taking(Guests.class).forEach(guests -> guests.erase(call, new User(job.subject(), "", "")));
        } else {
            features.taking(ServerData.class).forEach(data -> data.forget(call, job.subject()));
        }
    }

    /** How many requests are waiting or being worked on. */
    public int queued() {
        return engine.queued();
    }

    @Override
    public Menu menu() {
        return catalog;
    }

    @Override
    public CompletableFuture<Void> handle(Request request, Consumer<Reply> answer) {
        return engine.handle(request, answer);
    }

    @Override
    public CompletableFuture<List<Suggestion>> suggest(Request request, String option) {
        return engine.suggest(request, option);
    }

    @Override
    public Map<String, Supplier<byte[]>> icons() {
        Map<String, Supplier<byte[]>> all = new TreeMap<>();
        features.taking(HasIcons.class).forEach(feature -> all.putAll(feature.icons()));
        return all;
    }

    @Override
    public CompletableFuture<Void> joined(Server server, String language, Consumer<Reply> greeting) {
        return forServer(server, language, call -> {
            AtomicBoolean news = new AtomicBoolean();
            call.save(Change.to(Store::servers, servers -> news.set(servers.arrive(server))));
            if (news.get()) {
                greeting.accept(new StartCommand(features).run(call));
            }
        });
    }

    @Override
    public CompletableFuture<Void> removed(Server server) {
        return forServer(
                server, "", call -> call.save(Change.to(Store::servers, servers -> servers.leave(server, call.now()))));
    }

    @Override
    public CompletableFuture<Void> memberLeft(Server server, String userId) {
        return forServer(
                server,
                "",
                call -> call.save(
                        Change.to(PrivateBoards.PART, boards -> boards.close(server, userId)),
                        OptIn.endingAll(server, userId)));
    }

    @Override
    public CompletableFuture<Void> reconcile(Predicate<Server> owned, Set<Server> present) {
        return forServer(new Server(Platform.TERMINAL, "chores"), "", call -> {
            List<Server> gone = call.read(Store::servers, Servers::present).stream()
                    .filter(server -> owned.test(server) && !server.privateChat() && !present.contains(server))
                    .toList();
            List<Server> back = call
                    .read(Store::servers, servers -> servers.removedBefore(Instant.ofEpochMilli(Long.MAX_VALUE)))
                    .stream()
                    .filter(present::contains)
                    .toList();
            if (!gone.isEmpty() || !back.isEmpty()) {
                call.save(Change.to(Store::servers, servers -> {
                    gone.forEach(server -> servers.leave(server, call.now()));
                    back.forEach(servers::arrive);
                }));
            }
        });
    }

    @Override
    public CompletableFuture<Void> moved(Server from, Server to) {
        // The old chat's requests finish first, and the new one's wait.
        CompletableFuture<Void> drained = forServer(from, "", call -> {});
        return engine.chore(new Channel(to, ""), "", Weight.HEAVY, drained, call -> {
            if (!from.equals(to)) {
                call.save(Jobs.starting(Job.moving(from, to), call.eventId()));
                jobs.finish(to);
            }
        });
    }

    @Override
    public Inbox inbox(String owner) {
        return new StoredInbox(database, owner);
    }

    private CompletableFuture<Void> forServer(Server server, String language, Consumer<Call> work) {
        return engine.chore(
                new Channel(server, ""), language, Weight.LIGHT, CompletableFuture.completedFuture(null), work);
    }

    /** Finishes the requests in hand. */
    @Override
    public void close() {
        engine.close();
    }
}
