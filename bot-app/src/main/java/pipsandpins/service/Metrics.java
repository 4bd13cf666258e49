package pipsandpins.service;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import pipsandpins.bot.GameBot;
import pipsandpins.chat.FrontEnd;
import pipsandpins.chat.Platform;
import pipsandpins.engine.Monitor;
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
        registry.counter(
                        "pips.requests",
                        "platform",
                        platform.key(),
                        "command",
                        command,
                        "outcome",
                        outcome.name().toLowerCase(Locale.ROOT))
                .increment();
        Timer.builder("pips.request.duration")
                .tag("platform", platform.key())
                .serviceLevelObjectives(BUCKETS)
                .register(registry)
                .record(took);
    }

    Metrics watching(Database database, GameBot bot, List<FrontEnd> frontEnds) {
        new JvmMemoryMetrics().bindTo(registry);
        for (String kind : List.of("table", "lane")) {
            gauge("pips.open.games", "kind", kind, () -> database.read(Store::games, games -> games.running(kind)));
        }
        gauge("pips.queue.depth", "queue", "requests", bot::queued);
        gauge("pips.queue.depth", "queue", "writes", database::queued);
        for (FrontEnd frontEnd : frontEnds) {
            String platform = frontEnd.platform().key();
            gauge("pips.queue.depth", "queue", platform, () -> frontEnd.status().queued());
            gauge("pips.platform.up", "platform", platform, () -> frontEnd.healthy() ? 1 : 0);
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

    private void gauge(String name, String tag, String value, Supplier<Number> reading) {
        Gauge.builder(name, reading).tag(tag, value).register(registry);
    }
}
