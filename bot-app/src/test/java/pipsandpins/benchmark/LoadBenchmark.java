package pipsandpins.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import pipsandpins.standin.BotProcess;

/** Runs the jar, the releases and two echo bots in turn against the same stand-ins, and prints a Markdown table. */
public final class LoadBenchmark {
    private static final Duration WARM_UP = Duration.ofSeconds(Long.getLong("warmup", 15));
    private static final Duration TURN = Duration.ofSeconds(2);
    private static final int TURNS = 5;
    private static final Duration DELAY = Duration.ofMillis(100);

    private static final List<String> PARTS =
            List.of(System.getProperty("parts", "Discord,Telegram,start,delay,typed,together,morning,league,import")
                    .split(",", -1));

    private interface Timing {
        double millis(String jar) throws IOException;
    }

    private final Path scratch;
    private final String jar;
    /** Each release's jar, by its version. */
    private final Map<String, String> releases = new TreeMap<>();

    private final String classes;
    private final List<String> flags;

    private LoadBenchmark(String[] arguments) {
        scratch = Path.of(arguments[0]);
        jar = arguments[1];
        Stream.of(arguments[2].split(",", -1))
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> releases.put(pair[0], pair[1]));
        classes = arguments[3];
        flags = List.of(arguments).subList(4, arguments.length);
    }

    /**
     * Takes a scratch folder, the jar, the releases as {@code version=jar} with commas between, the folder of this class,
     * and the JVM flags for every bot.
     */
    public static void main(String[] arguments) throws Exception {
        LoadBenchmark benchmark = new LoadBenchmark(arguments);
        System.out.println("| Measure | This | Against | Ratio |\n|---|--:|--:|--:|");
        benchmark.platform("Discord", () -> new DiscordCrowd(false));
        benchmark.platform("Telegram", TelegramCrowd::new);
        if (PARTS.contains("typed")) {
            row(
                    "Typed `/roll` after a plain start against the two-word echo, a second",
                    benchmark.typedRolls(bot(benchmark.jar)),
                    benchmark.typedRolls(benchmark.echo()));
        }
        if (PARTS.contains("together")) {
            YatzyGroup.Outcome game = YatzyGroup.play(benchmark.home(), benchmark.flagged(bot(benchmark.jar)));
            row(
                    "Yatzy all at once on Telegram: boards within 1 s, of %d, percent"
                            .formatted(game.waits().size()),
                    game.percentWithin(Duration.ofSeconds(1)),
                    95);
            System.out.printf(
                    "| The same: the longest wait, ms; messages refused | %d | %d | |%n",
                    Collections.max(game.waits()).toMillis(), game.refused());
        }
        if (PARTS.contains("morning")) {
            benchmark.morning("Discord", new DiscordCrowd(false, MorningRush.SERVERS));
            benchmark.morning("Telegram", new TelegramCrowd());
        }
        if (PARTS.contains("league")) {
            benchmark.league();
        }
        if (PARTS.contains("import")) {
            TimedImport sheet = new TimedImport(benchmark.scratch, benchmark.flags);
            benchmark.inTurns("Saving an import of 250,000 games", 3, sheet::millis);
        }
    }

    private void platform(String name, Supplier<Crowd> crowd) throws Exception {
        if (!PARTS.contains(name)) {
            return;
        }
        Map<String, Contender> released = new TreeMap<>();
        try (Contender ours = warm(crowd, bot(jar));
                Contender sameSize = warm(
                        crowd,
                        echo(Files.writeString(
                                        scratch.resolve("board.json"),
                                        ours.crowd().typicalAnswer().toString())
                                .toString()));
                Contender twoWords = warm(crowd, echo())) {
            for (String version : releases.keySet()) {
                released.put(version, warm(crowd, bot(releases.get(version))));
            }
            takeTurns(Stream.concat(Stream.of(ours, sameSize, twoWords), released.values().stream())
                    .toArray(Contender[]::new));
            row(name + ": moves a second against the same-size echo", ours.movesASecond(), sameSize.movesASecond());

            row(name + ": against the two-word echo", ours.movesASecond(), twoWords.movesASecond());
            row(name + ": p99 against the same-size echo, ms", ours.p99Millis(), sameSize.p99Millis());
            for (String version : released.keySet()) {
                Contender other = released.get(version);
                row(name + ": moves a second against " + version, ours.movesASecond(), other.movesASecond());
                row(name + ": peak memory against " + version + ", MB", ours.peakMegabytes(), other.peakMegabytes());
            }
            if (PARTS.contains("delay")) {
                List.of(ours, sameSize).forEach(each -> each.delayAnswers(DELAY));
                takeTurns(ours, sameSize);
                row(
                        name + ": moves a second against the same-size echo, with 100 ms delay",
                        ours.movesASecond(),
                        sameSize.movesASecond());
            }
        } finally {
            released.values().forEach(Contender::close);
        }
        if (PARTS.contains("start")) {
            starts(name, crowd);
        }
    }

    /** With twice the usual heap, since JDA holds each of the servers. */
    private void morning(String platform, Crowd crowd) throws Exception {
        Path home = home();
        List<String> java = Stream.of(flags, List.of("-Xmx256m"), bot(jar))
                .flatMap(List::stream)
                .toList();
        try (Contender bot = new Contender(crowd, home, java, WARM_UP)) {
            bot.rest();
            MorningRush.Outcome rush = new MorningRush(bot, home.resolve("data/pipsandpins.db")).measure();
            row(platform + ": p99 with 10,000 morning posts due against before, ms", rush.p99(), rush.p99Before());
            row(platform + ": heap after them against before, MB", rush.heap(), rush.heapBefore());
            System.out.printf(
                    "| The same: %d posts; the most in a second; limits broken | %d | %d | |%n",
                    rush.posts(),
                    rush.mostInASecond(),
                    crowd.standIn().violations().size());
        }
    }

    /** Prints the median of three turns each. */
    private void league() throws Exception {
        String release = releases.get("1.1.0");
        LargestLeague league = new LargestLeague(scratch, flags, release);
        List<LargestLeague.Outcome> ours = new ArrayList<>();
        List<LargestLeague.Outcome> theirs = new ArrayList<>();
        for (int turn = 0; turn < 3; turn++) {
            ours.add(league.play(jar));
            theirs.add(league.play(release));
        }
        if (!ours.get(0).table().equals(theirs.get(0).table())) {
            throw new IllegalStateException("The standings differ from the release's");
        }
        row(
                "The largest league: `/match` against 1.1.0, ms",
                median(ours, LargestLeague.Outcome::match),
                median(theirs, LargestLeague.Outcome::match));
        row(
                "The same, a process's first, ms",
                median(ours, LargestLeague.Outcome::firstMatch),
                median(theirs, LargestLeague.Outcome::firstMatch));
        row(
                "The largest league: `/standings` against 1.1.0, ms",
                median(ours, LargestLeague.Outcome::standings),
                median(theirs, LargestLeague.Outcome::standings));
    }

    private static <T> double median(List<T> turns, ToDoubleFunction<T> figure) {
        return turns.stream().mapToDouble(figure).sorted().toArray()[turns.size() / 2];
    }

    private Contender warm(Supplier<Crowd> crowd, List<String> java) throws Exception {
        Contender contender = new Contender(crowd.get(), home(), flagged(java), WARM_UP);
        contender.rest();
        return contender;
    }

    /** In short turns, so that all meet the same noise. */
    private static void takeTurns(Contender... contenders) throws InterruptedException {
        for (int turn = 0; turn < TURNS; turn++) {
            for (Contender contender : contenders) {
                contender.takeTurn(TURN);
            }
        }
    }

    /** With no JVM flags, from the tenth second to the twentieth. */
    private double typedRolls(List<String> java) throws Exception {
        try (Contender cold = new Contender(new DiscordCrowd(true), home(), java, Duration.ofSeconds(10))) {
            cold.measure(Duration.ofSeconds(10));
            return cold.movesASecond();
        }
    }

    private static List<String> bot(String jar) {
        return List.of("-jar", jar, "run");
    }

    private List<String> echo(String... board) {
        return Stream.concat(
                        Stream.of("-cp", jar + File.pathSeparator + classes, EchoBot.class.getName()), Stream.of(board))
                .toList();
    }

    private List<String> flagged(List<String> java) {
        return Stream.concat(flags.stream(), java.stream()).toList();
    }

    /** The first start of each creates its database, and is not counted. */
    private void starts(String platform, Supplier<Crowd> crowd) throws IOException {
        Map<String, Path> homes = new HashMap<>();
        for (String which : jars()) {
            homes.put(which, home());
        }
        Timing start = which -> start(crowd, flagged(bot(which)), homes.get(which));
        for (String which : homes.keySet()) {
            start.millis(which);
        }
        inTurns(platform + ": start to ready", 5, start);
    }

    private List<String> jars() {
        return Stream.concat(Stream.of(jar), releases.values().stream()).toList();
    }

    /** Prints the median of each jar's turns. */
    private void inTurns(String measure, int turns, Timing timing) throws IOException {
        Map<String, double[]> millis = new HashMap<>();
        for (int turn = 0; turn < turns; turn++) {
            for (String which : jars()) {
                millis.computeIfAbsent(which, first -> new double[turns])[turn] = timing.millis(which);
            }
        }
        millis.values().forEach(Arrays::sort);
        releases.forEach((version, release) -> row(
                measure + " against " + version + ", ms", millis.get(jar)[turns / 2], millis.get(release)[turns / 2]));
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

    private Path home() throws IOException {
        return Files.createTempDirectory(scratch, "home");
    }

    private static void row(String measure, double value, double against) {
        System.out.printf(Locale.ROOT, "| %s | %.0f | %.0f | %.2f |%n", measure, value, against, value / against);
    }
}
