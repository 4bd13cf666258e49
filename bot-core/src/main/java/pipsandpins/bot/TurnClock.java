package pipsandpins.bot;

import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import pipsandpins.chat.Channel;
import pipsandpins.chat.FrontEnd;
import pipsandpins.commands.table.DiceTable;
import pipsandpins.engine.CommandEngine;
import pipsandpins.store.Database;

/** Fires the deadlines of the channels that one front end owns. They live in the database, so any restart finds them. */
public final class TurnClock {
    public static final Duration TICK = Duration.ofMillis(500);
    /** Deadlines that fall due together are spread out, to stay under Discord's 50 and Telegram's 30 posts a second. */
    private static final int MOST_A_TICK = 12;

    private final FrontEnd frontEnd;
    private final Database database;
    private final CommandEngine engine;
    private final DiceTable table;
    private final Clock clock;
    private final Map<Channel, CompletableFuture<Void>> firing = new ConcurrentHashMap<>();

    TurnClock(FrontEnd frontEnd, Database database, CommandEngine engine, DiceTable table, Clock clock) {
        this.frontEnd = frontEnd;
        this.database = database;
        this.engine = engine;
        this.table = table;
        this.clock = clock;
    }

    /** Starts on whatever is due, without waiting for a channel that is busy. Time stands still while offline. */
    public CompletableFuture<Void> tick() {
        firing.values().removeIf(CompletableFuture::isDone);
        frontEnd.status().upSince().ifPresent(upSince -> {
            for (Channel channel :
                    database.read(store -> store.tables().due(clock.instant(), frontEnd::owns, MOST_A_TICK))) {
                var unused = firing.computeIfAbsent(
                        channel,
                        due -> engine.unprompted(
                                due,
                                "",
                                call -> table.clockRanOut(call, upSince).ifPresent(frontEnd::post)));
            }
        });
        return CompletableFuture.allOf(firing.values().toArray(CompletableFuture<?>[]::new));
    }
}
