package pipsandpins.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;
import pipsandpins.standin.Yesterday;

/** Makes the morning post of 10,000 servers fall due at once, beside a crowd that plays without pause. */
record MorningRush(Contender bot, Path database) {
    static final int SERVERS = 10_000;

    private static final Duration BEFORE = Duration.ofSeconds(20);

    /** All of the posts take over ten minutes. */
    private static final Duration DURING = Duration.ofSeconds(Long.getLong("rush", 60));

    /** The figures are those during the rush, and before it. */
    record Outcome(double p99, double p99Before, double heap, double heapBefore, int posts, long mostInASecond) {}

    Outcome measure() throws InterruptedException, IOException {
        Instant now = Instant.now();

        Jdbi sqlite = Jdbi.create("jdbc:sqlite:" + database + "?busy_timeout=30000");
        sqlite.useTransaction(handle -> IntStream.range(0, SERVERS)
                .forEach(number -> Yesterday.play(handle, bot.crowd().idleChannel(number), now)));
        bot.takeTurn(BEFORE);
        double p99Before = bot.p99Millis();
        double heapBefore = bot.heapMegabytes();
        bot.forgetMeasures();
        bot.crowd().takePosts();

        sqlite.useHandle(handle -> handle.execute("UPDATE daily_dice SET morning_at = 1"));
        bot.takeTurn(DURING);
        List<Long> posts = bot.crowd().takePosts();
        long most = posts.stream()
                .mapToLong(first -> posts.stream()
                        .filter(post -> post >= first && post - first < 1e9)
                        .count())
                .max()
                .orElse(0);
        return new Outcome(bot.p99Millis(), p99Before, bot.heapMegabytes(), heapBefore, posts.size(), most);
    }
}
