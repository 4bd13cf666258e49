package pipsandpins.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import pipsandpins.standin.BotProcess;

/** A bot that has been warmed up by its own crowd, and is then measured in turns with others. */
final class Contender implements AutoCloseable {
    private static final Duration SETTLING = Duration.ofMillis(700);

    private final Crowd crowd;
    private final BotProcess bot;
    private final List<long[]> waits = new ArrayList<>();
    private double seconds;

    /** Leaves the crowd moving. */
    Contender(Crowd crowd, Path home, List<String> java, Duration warmUp) throws IOException, InterruptedException {
        this.crowd = crowd;
        Map<String, String> environment = new HashMap<>(crowd.standIn().environment());
        environment.put("PIPS_COMMANDS_PER_MINUTE", "0");
        bot = new BotProcess(home, environment, java);
        try {
            crowd.standIn().awaitThat(crowd.standIn()::ready);
        } catch (AssertionError notReady) {
            // The stand-in's threads would otherwise keep the benchmark from ending.
            close();
            throw new AssertionError("The bot did not start:\n" + bot.log(), notReady);
        }
        crowd.begin();
        Thread.sleep(warmUp.toMillis());
    }

    Crowd crowd() {
        return crowd;
    }

    void rest() throws InterruptedException {
        crowd.pause();
        Thread.sleep(SETTLING.toMillis());
    }

    void takeTurn(Duration time) throws InterruptedException {
        crowd.resume();
        Thread.sleep(SETTLING.toMillis());
        measure(time);
        rest();
    }

    void measure(Duration time) throws InterruptedException {
        crowd.takeWaits();
        long begun = System.nanoTime();
        Thread.sleep(time.toMillis());
        long[] taken = crowd.takeWaits();
        seconds += (System.nanoTime() - begun) / 1e9;
        waits.add(taken);
        if (taken.length == 0 || bot.log().contains("ERROR")) {
            throw new IllegalStateException(bot.log());
        }
    }

    void delayAnswers(Duration delay) {
        crowd.standIn().delayAnswers(delay);
        forgetMeasures();
    }

    void forgetMeasures() {
        waits.clear();
        seconds = 0;
    }

    double movesASecond() {
        return waits.stream().mapToInt(turn -> turn.length).sum() / seconds;
    }

    double p99Millis() {
        long[] all = waits.stream().flatMapToLong(LongStream::of).sorted().toArray();
        return all[all.length * 99 / 100] / 1e6;
    }

    double peakMegabytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/" + bot.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
                .sum();
    }

    /** What is still in use after a full collection. */
    double heapMegabytes() throws IOException {
        Process jcmd = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        "" + bot.pid(),
                        "GC.class_histogram")
                .start();
        String total = new String(jcmd.getInputStream().readAllBytes(), UTF_8).strip();
        return Long.parseLong(total.substring(total.lastIndexOf(' ') + 1)) / 1e6;
    }

    @Override
    public void close() {
        bot.close();
        crowd.close();
    }
}
