package pipsandpins.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import pipsandpins.ChatTest;
import pipsandpins.Postgres;

/** PostgreSQL behind a relay on loopback that loses what it is told to. */
@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
@Timeout(90)
class LostConnectionTest extends ChatTest {
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<AtomicBoolean> silenced = new CopyOnWriteArrayList<>();

    /** Counts down with each commit. The one that takes it to 0 reaches the server, but its answer does not come back. */
    private final AtomicInteger commits = new AtomicInteger(-1);

    private ServerSocket relay;

    @Override
    protected Location emptyDatabase() {
        // The driver would hide the text of a statement that it has prepared.
        String url = Postgres.emptySchema().url() + "&socketTimeout=1&prepareThreshold=0&sslmode=disable";
        URI server = URI.create(url.substring("jdbc:".length()));
        try {
            relay = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var unused = threads.submit(() -> {
            while (true) {
                connect(relay.accept(), new Socket(server.getHost(), server.getPort()));
            }
        });
        return new Location.Postgres(url.replace(server.getAuthority(), "127.0.0.1:" + relay.getLocalPort()));
    }

    private void connect(Socket bot, Socket server) {
        AtomicBoolean silent = new AtomicBoolean();
        silenced.add(silent);
        pump(bot, server, text -> {
            boolean passes = !silent.get();
            silent.compareAndSet(false, text.contains("COMMIT") && commits.decrementAndGet() == 0);
            return passes;
        });
        pump(server, bot, text -> !silent.get());
    }

    private void pump(Socket from, Socket to, Predicate<String> passes) {
        var unused = threads.submit(() -> {
            byte[] bytes = new byte[65_536];
            try (from;
                    to) {
                to.setTcpNoDelay(true);
                for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
                    if (passes.test(new String(bytes, 0, count, StandardCharsets.ISO_8859_1))) {
                        to.getOutputStream().write(bytes, 0, count);
                    }
                }
            }
            return null;
        });
    }

    @AfterEach
    void closeRelay() throws IOException {
        relay.close();
        threads.shutdownNow();
    }

    @Test
    void aCommitWhoseAnswerIsLostCountsOnceAndIsAnsweredAsSaved() {
        commits.set(1);
        chat.expect("Ann: /bowl 187\n> Total: 187");
        chat.upload("Admin", ("name,score\n" + "Ann,100\n".repeat(1200)).getBytes(UTF_8));
        commits.set(3);
        chat.expect("Admin taps [Confirm]\nAnn: /stats\n> 🎳 Average 100: 120187 pins in 1201 games");
        assertThat(commits.get()).isNegative();
    }

    @Test
    void silentConnectionsAreGivenUpForNewOnes() {
        chat.expect("Ann: /bowl 150");
        silenced.forEach(silent -> silent.set(true));
        assertThat(chat.database().healthy()).isFalse();
        long saved = Stream.generate(() -> answer("Ann", "/bowl 150 (new)"))
                .limit(4)
                .filter(answer -> !answer.contains("not saved"))
                .count();
        assertThat(saved).isPositive();
        assertThat(answer("Ann", "/stats")).contains("in " + (saved + 1) + " games");
        assertThat(chat.database().healthy()).isTrue();
    }
}
