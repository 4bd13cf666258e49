package pipsandpins.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import pipsandpins.chat.Channel;
import pipsandpins.standin.StandIn;

/** One player in each of many servers, each moving again as soon as they are answered. */
abstract class Crowd implements AutoCloseable {
    static final int SERVERS = 200;

    private static final int SAMPLES = 2000;

    private final long[] pressedAt = new long[SERVERS + 1];
    private final List<JsonNode> samples = new ArrayList<>();
    private LongStream.Builder waits = LongStream.builder();
    private final List<Runnable> heldBack = new ArrayList<>();
    private boolean paused;
    private int refused;

    /** When each morning post arrived. */
    private final List<Long> posts = new ArrayList<>();

    abstract StandIn standIn();

    /** The channel of the nth server beyond the crowd's own. */
    abstract Channel idleChannel(int number);

    synchronized void notePost(StandIn.Call call) {
        if (call.route().endsWith("/messages")
                || call.route().toLowerCase(Locale.ROOT).endsWith("/sendmessage")) {
            posts.add(System.nanoTime());
        }
    }

    synchronized List<Long> takePosts() {
        List<Long> taken = List.copyOf(posts);
        posts.clear();
        return taken;
    }

    /** Opens a game in every server and starts moving. */
    abstract void begin();

    /** What the bot has typically answered, for {@link EchoBot} to repeat. */
    abstract JsonNode typicalAnswer();

    /** Has a player move again, now or once the crowd is no longer paused. */
    void next(Runnable move) {
        synchronized (this) {
            if (paused) {
                heldBack.add(move);
                return;
            }
        }
        move.run();
    }

    synchronized void pause() {
        paused = true;
    }

    void resume() {
        List<Runnable> moves;
        synchronized (this) {
            paused = false;
            moves = List.copyOf(heldBack);
            heldBack.clear();
        }
        moves.forEach(Runnable::run);
    }

    synchronized void pressed(int server) {
        pressedAt[server] = System.nanoTime();
    }

    synchronized void answered(int server, boolean counted) {
        if (counted) {
            waits.add(System.nanoTime() - pressedAt[server]);
        } else {
            refused++;
        }
    }

    synchronized void sample(JsonNode answer) {
        if (samples.size() < SAMPLES) {
            samples.add(answer);
        }
    }

    synchronized JsonNode medianSample() {
        return median(samples);
    }

    static JsonNode median(List<JsonNode> answers) {
        return answers.stream()
                .map(answer -> Map.entry(answer, answer.toString().length()))
                .sorted(Map.Entry.comparingByValue())
                .toList()
                .get(answers.size() / 2)
                .getKey();
    }

    /** The waits, in nanoseconds and in rising order, of the moves answered since the last call. */
    synchronized long[] takeWaits() {
        if (refused > 0) {
            throw new IllegalStateException(refused + " presses were refused, so this would not measure moves");
        }
        long[] taken = waits.build().sorted().toArray();
        waits = LongStream.builder();
        return taken;
    }

    @Override
    public void close() {
        standIn().close();
    }
}
