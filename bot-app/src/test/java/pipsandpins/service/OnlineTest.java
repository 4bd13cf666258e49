package pipsandpins.service;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.config.Config;
import pipsandpins.dice.Die;
import pipsandpins.standin.StandIn;

/** Runs the whole service in this process, with a clock that the test moves and dice that it scripts. */
@Timeout(120)
abstract class OnlineTest {
    static final String GAME = "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1";

    @TempDir
    Path home;

    final AtomicLong millis = new AtomicLong();
    final Clock clock = ((InstantSource)
                    () -> Instant.parse("2026-03-04T18:00:00Z").plusMillis(millis.get()))
            .withZone(ZoneOffset.UTC);
    final List<String> log = new CopyOnWriteArrayList<>();
    private final Queue<Die> dice = new ConcurrentLinkedQueue<>();
    private final AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            log.add(event.getFormattedMessage());
        }
    };
    private Service service;

    void pass(Duration time) {
        millis.addAndGet(time.toMillis());
    }

    /** For a message that may have to wait for its chat's pace, and so would never come while the clock stands still. */
    StandIn.Message awaitPaced(StandIn standIn, String text) {
        standIn.awaitThat(() -> {
            pass(Duration.ofMillis(200));
            return standIn.messages().stream()
                    .anyMatch(message -> message.text().contains(text));
        });
        return standIn.awaitMessage(text);
    }

    void dice(int... faces) {
        dice.addAll(Die.of(faces));
    }

    /** Without turn timers or rate limits, unless {@code more} says otherwise. */
    void start(Map<String, String> more, StandIn... standIns) {
        Map<String, String> environment = new HashMap<>(Map.of(
                "PIPS_DATABASE",
                home.resolve("bot.db").toString(),
                "PIPS_TURN_SECONDS",
                "0",
                "PIPS_COMMANDS_PER_MINUTE",
                "0"));
        Stream.of(standIns).forEach(standIn -> environment.putAll(standIn.environment()));
        environment.putAll(more);
        appender.start();
        root().addAppender(appender);
        service = Service.start(
                Config.load(Optional.empty(), environment),
                clock,
                (secret, index) -> dice.isEmpty() ? secret.die(index) : dice.remove());
    }

    void stop() {
        service.close();
        root().detachAppender(appender);
    }

    Handle database() {
        return Jdbi.open("jdbc:sqlite:" + home.resolve("bot.db"));
    }

    int count(String rows) {
        try (Handle handle = database()) {
            return handle.select("SELECT COUNT(*) FROM " + rows)
                    .mapTo(int.class)
                    .one();
        }
    }

    private static ch.qos.logback.classic.Logger root() {
        return (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    }
}
