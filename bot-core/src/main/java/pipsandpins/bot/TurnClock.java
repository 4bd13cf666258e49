package pipsandpins.bot;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import pipsandpins.chat.FrontEnd;
import pipsandpins.engine.CommandEngine;
import pipsandpins.feature.Deadline;
import pipsandpins.feature.Feature;
import pipsandpins.store.Database;

/** Fires the deadlines of the channels that one front end owns. They live in the database, so any restart finds them. */
public final class TurnClock {
    public static final Duration TICK = Duration.ofMillis(500);
    /** Deadlines that fall due together are spread out, to stay under Discord's 50 and Telegram's 30 posts a second. */
    private static final int MOST_A_TICK = 12;

    private final FrontEnd frontEnd;
    private final Database database;
    private final CommandEngine engine;
    private final List<Feature> features;
    private final Clock clock;
    private final Map<String, CompletableFuture<Void>> firing = new ConcurrentHashMap<>();

    TurnClock(FrontEnd frontEnd, Database database, CommandEngine engine, List<Feature> features, Clock clock) {
        this.frontEnd = frontEnd;
        this.database = database;
        this.engine = engine;
        this.features = features;
        this.clock = clock;
    }

    /** Starts on whatever is due, without waiting for a channel that is busy. Time stands still while offline. */
    public CompletableFuture<Void> tick() {
        firing.values().removeIf(CompletableFuture::isDone);
        frontEnd.status().upSince().ifPresent(upSince -> {
            int room = MOST_A_TICK;
            for (Feature feature : features) {
                for (Deadline deadline : feature.due(database, clock.instant(), frontEnd::owns, room)) {
                    room--;
                    var unused = firing.computeIfAbsent(
                            deadline.id(),
                            id -> engine.unprompted(
                                    deadline.channel(),
                                    "",
                                    call -> deadline.work().run(call, upSince).ifPresent(frontEnd::post)));
                }
            }
        });
        return CompletableFuture.allOf(firing.values().toArray(CompletableFuture<?>[]::new));
    }
}
