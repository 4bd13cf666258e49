package pipsandpins.service;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import pipsandpins.bot.GameBot;
import pipsandpins.chat.FrontEnd;
import pipsandpins.chat.Platform;
import pipsandpins.engine.Monitor;
import pipsandpins.store.Backups;
import pipsandpins.store.Database;
import pipsandpins.store.Store;

/** The bot's figures for Prometheus. No label holds anything that a user wrote. */
final class Metrics implements Monitor {
    private static final Duration[] BUCKETS = LongStream.of(5, 25, 100, 500, 1500, 3000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    @Override
    public void handled(Platform platform, String command, Outcome outcome, Duration took) {
        Counter.builder("pips.requests")
                .description("Commands and presses")
                .tags(
                        "platform",
                        platform.key(),
                        "command",
                        command,
                        "outcome",
                        outcome.name().toLowerCase(Locale.ROOT))
                .register(registry)
                .increment();
        Timer.builder("pips.request.duration")
                .description("From arrival until the reply is handed to the platform's sender")
                .tag("platform", platform.key())
                .serviceLevelObjectives(BUCKETS)
                .register(registry)
                .record(took);
    }

    Metrics watching(Database database, GameBot bot, List<FrontEnd> frontEnds) {
        new JvmMemoryMetrics().bindTo(registry);
        for (String kind : List.of("table", "lane")) {
            gauge(
                    "pips.open.games",
                    "Running tables and lanes",
                    () -> database.read(Store::games, games -> games.running(kind)),
                    "kind",
                    kind);
        }
        queue("requests", bot::queued);
        queue("writes", database::queued);
        database.backups().ifPresent(backups -> {
            gauge(
                    "pips.backup.failing",
                    "1 while backups fail, and otherwise 0",
                    () -> backups.problem().isPresent() ? 1 : 0);
            gauge(
                    "pips.backup.timestamp.seconds",
                    "When the newest backup was taken, or 0",
                    () -> backups.newest(Instant.now())
                            .map(Backups::taken)
                            .orElse(Instant.EPOCH)
                            .getEpochSecond());
        });
        for (FrontEnd frontEnd : frontEnds) {
            String platform = frontEnd.platform().key();
            queue(platform, () -> frontEnd.status().queued());
            gauge(
                    "pips.platform.up",
                    "1 while people can use the bot there, and otherwise 0",
                    () -> frontEnd.healthy() ? 1 : 0,
                    "platform",
                    platform);
            FunctionCounter.builder(
                            "pips.rate.limited", frontEnd, each -> each.status().throttled())
                    .description("429 answers from the platform")
                    .tag("platform", platform)
                    .register(registry);
        }
        return this;
    }

    String scrape() {
        return registry.scrape();
    }

    private void queue(String name, Supplier<Number> depth) {
        gauge("pips.queue.depth", "Requests, writes or unsent replies that are waiting", depth, "queue", name);
    }

    private void gauge(String name, String help, Supplier<Number> reading, String... tags) {
        Gauge.builder(name, reading).description(help).tags(tags).register(registry);
    }
}
