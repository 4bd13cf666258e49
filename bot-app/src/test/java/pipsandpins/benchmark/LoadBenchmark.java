package pipsandpins.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import pipsandpins.standin.BotProcess;

/** Runs the jar and the echo bot in turn against the same stand-ins, and prints a Markdown table. */
public final class LoadBenchmark {
    private static final Duration WARM_UP = Duration.ofSeconds(Long.getLong("warmup", 15));
    private static final Duration MEASURED = Duration.ofSeconds(Long.getLong("measured", 10));
    private static final int STARTS = Integer.getInteger("starts", 3);

    private record Load(double movesASecond, double p99Millis, double peakMegabytes) {}

    private final Path scratch;
    private final List<String> ours;
    private final List<String> echo;

    private LoadBenchmark(Path scratch, List<String> flags, String jar, String testClasses) {
        this.scratch = scratch;
        ours = Stream.concat(flags.stream(), Stream.of("-jar", jar, "run")).toList();
        echo = Stream.concat(
                        flags.stream(),
                        Stream.of("-cp", jar + File.pathSeparator + testClasses, EchoBot.class.getName()))
                .toList();
    }

    /** Takes a scratch folder, the jar, the folder of this class, and the JVM flags for both bots. */
    public static void main(String[] arguments) throws Exception {
        LoadBenchmark benchmark = new LoadBenchmark(
                Path.of(arguments[0]), List.of(arguments).subList(3, arguments.length), arguments[1], arguments[2]);
        System.out.println("| Measure | Pips & Pins | Echo | Ratio |\n|---|--:|--:|--:|");
        for (String platform :
                System.getProperty("platforms", "Discord,Telegram").split(",", -1)) {
            Supplier<Crowd> crowd = platform.equals("Discord") ? Crowd.OnDiscord::new : Crowd.OnTelegram::new;
            if (STARTS > 0) {
                benchmark.starts(platform, crowd);
            }
            for (String delay : System.getProperty("delays", "0,100").split(",", -1)) {
                benchmark.loads(platform, crowd, Duration.ofMillis(Long.parseLong(delay)));
            }
        }
    }

    private void starts(String platform, Supplier<Crowd> crowd) throws IOException {
        double[][] millis = new double[3][STARTS];
        for (int i = 0; i < STARTS; i++) {
            Path home = Files.createTempDirectory(scratch, "home");
            millis[0][i] = start(crowd, ours, home);
            millis[1][i] = start(crowd, ours, home);
            millis[2][i] = start(crowd, echo, home);
        }
        double[] medians = Stream.of(millis)
                .mapToDouble(times -> DoubleStream.of(times).sorted().toArray()[STARTS / 2])
                .toArray();
        row(platform + ": start to ready, ms", medians[1], medians[2]);
        row(platform + ": first start, creating the database, ms", medians[0], medians[2]);
    }

    private void loads(String platform, Supplier<Crowd> crowd, Duration delay) throws Exception {
        Load bot = load(crowd, ours, delay);
        Load floor = load(crowd, echo, delay);
        String round = platform + (delay.isZero() ? "" : ", " + delay.toMillis() + " ms delay");
        row(round + ": moves a second", bot.movesASecond(), floor.movesASecond());
        row(round + ": p99 time to answer, ms", bot.p99Millis(), floor.p99Millis());
        row(round + ": peak memory, MB", bot.peakMegabytes(), floor.peakMegabytes());
    }

    @SuppressWarnings("try") // The process only has to be running.
    private static double start(Supplier<Crowd> crowds, List<String> java, Path home) throws IOException {
        try (Crowd crowd = crowds.get()) {
            long begun = System.nanoTime();
            try (BotProcess bot = new BotProcess(home, crowd.standIn().environment(), java)) {
                crowd.standIn().awaitThat(crowd.standIn()::ready);
                return (System.nanoTime() - begun) / 1e6;
            }
        }
    }

    private Load load(Supplier<Crowd> crowds, List<String> java, Duration delay) throws Exception {
        try (Crowd crowd = crowds.get()) {
            Map<String, String> environment = new HashMap<>(crowd.standIn().environment());
            environment.put("PIPS_COMMANDS_PER_MINUTE", "0");
            try (BotProcess bot = new BotProcess(Files.createTempDirectory(scratch, "home"), environment, java)) {
                crowd.standIn().awaitThat(crowd.standIn()::ready);
                crowd.begin();
                // The delay comes late, since a throttled bot would take longer to warm up.
                Thread.sleep(WARM_UP.minusSeconds(2).toMillis());
                crowd.standIn().delayAnswers(delay);
                Thread.sleep(2000);
                crowd.takeWaits();
                long begun = System.nanoTime();
                Thread.sleep(MEASURED.toMillis());
                long[] waits = crowd.takeWaits();
                double seconds = (System.nanoTime() - begun) / 1e9;
                if (waits.length == 0 || bot.log().contains("ERROR")) {
                    throw new IllegalStateException(bot.log());
                }
                return new Load(waits.length / seconds, waits[waits.length * 99 / 100] / 1e6, peakMegabytes(bot));
            }
        }
    }

    private static double peakMegabytes(BotProcess bot) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + bot.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
                .sum();
    }

    private static void row(String measure, double bot, double floor) {
        System.out.printf(Locale.ROOT, "| %s | %.0f | %.0f | %.2f |%n", measure, bot, floor, bot / floor);
    }
}
