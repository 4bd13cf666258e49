package pipsandpins.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import pipsandpins.standin.BotProcess;

/** Runs the jar, the last release and an echo bot in turn against the same stand-ins, and prints a Markdown table. */
public final class LoadBenchmark {
    private static final Duration WARM_UP = Duration.ofSeconds(Long.getLong("warmup", 15));
    private static final Duration TURN = Duration.ofSeconds(2);
    private static final int TURNS = 8;
    private static final Duration DELAY = Duration.ofMillis(100);

    private static final List<String> PARTS =
            List.of(System.getProperty("parts", "Discord,Telegram,start,delay,groups,morning,league,sheets,import")
                    .split(",", -1));

    private interface Timing {
        double millis(String jar) throws IOException;
    }

    private final Path scratch;
    private final String jar;
    private final String release;

    private final String classes;
    private final List<String> flags;

    private LoadBenchmark(String[] arguments) {
        scratch = Path.of(arguments[0]);
        jar = arguments[1];
        release = arguments[2];
        classes = arguments[3];
        flags = List.of(arguments).subList(4, arguments.length);
    }

    /** Takes a scratch folder, the jar, the release's jar, the folder of this class, and the JVM flags for every bot. */
    public static void main(String[] arguments) throws Exception {
        LoadBenchmark benchmark = new LoadBenchmark(arguments);
        System.out.println("| Measure | This | Against | Ratio |\n|---|--:|--:|--:|");
        benchmark.platform("Discord", () -> new DiscordCrowd());
        benchmark.platform("Telegram", TelegramCrowd::new);
        if (PARTS.contains("start")) {
            benchmark.starts("Discord", () -> new DiscordCrowd());
            benchmark.starts("Telegram", TelegramCrowd::new);
        }
        if (PARTS.contains("groups")) {
            benchmark.groups();
        }
        if (PARTS.contains("morning")) {
            benchmark.morning("Discord", new DiscordCrowd(MorningRush.SERVERS));
            benchmark.morning("Telegram", new TelegramCrowd());
        }
        if (PARTS.contains("sheets")) {
            benchmark.leagueImports();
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
        try (Contender ours = warm(crowd, bot(jar));
                Contender released = warm(crowd, bot(release));
                Contender durable = warm(crowd, echo(typicalAnswer(ours)))) {
            takeTurns(ours, released, durable);
            row(name + ": moves a second against the durable echo", ours.movesASecond(), durable.movesASecond());
            row(name + ": against the last release", ours.movesASecond(), released.movesASecond());

            row(name + ": p99 against the durable echo, ms", ours.p99Millis(), durable.p99Millis());
            row(name + ": peak memory against the last release, MB", ours.peakMegabytes(), released.peakMegabytes());
            if (ours.crowd() instanceof DiscordCrowd own && released.crowd() instanceof DiscordCrowd theirs) {
                row(
                        name + ": games that got their picture against the last release, percent",
                        own.percentWithAPicture(),
                        theirs.percentWithAPicture());
            }
            if (PARTS.contains("delay")) {
                List.of(ours, durable).forEach(each -> each.delayAnswers(DELAY));
                takeTurns(ours, durable);
                row(
                        name + ": moves a second against the durable echo, with 100 ms delay",
                        ours.movesASecond(),
                        durable.movesASecond());
            }
        }
    }

    /** Gives the path of a file that holds it. */
    private String typicalAnswer(Contender bot) throws IOException {
        return Files.writeString(
                        scratch.resolve("board.json"),
                        bot.crowd().typicalAnswer().toString())
                .toString();
    }

    private void groups() throws IOException {
        TelegramGroups.Outcome outcome = TelegramGroups.play(home(), flagged(bot(jar)));
        for (TelegramGroups.Waits waits : outcome.groups()) {
            row(
                    "Telegram, %s: shown within %d s, against all; the slowest took %d ms"
                            .formatted(
                                    waits.what(),
                                    waits.target().toSeconds(),
                                    Collections.max(waits.all()).toMillis()),
                    waits.inTime(),
                    waits.all().size());
        }
        System.out.printf("| The same: messages refused | %d | | |%n", outcome.refused());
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
                "The largest league: `/match` against the last release, ms",
                median(ours, LargestLeague.Outcome::match),
                median(theirs, LargestLeague.Outcome::match));
        row(
                "The same, a process's first, ms",
                median(ours, LargestLeague.Outcome::firstMatch),
                median(theirs, LargestLeague.Outcome::firstMatch));
        row(
                "The largest league: `/standings` against the last release, ms",
                median(ours, LargestLeague.Outcome::standings),
                median(theirs, LargestLeague.Outcome::standings));
    }

    /** With the launcher's heap. */
    private void leagueImports() throws IOException {
        Function<String, List<String>> java = which -> Stream.of(flags, List.of("-Xmx256m"), bot(which))
                .flatMap(List::stream)
                .toList();
        List<LeagueImports.Step> ours = LeagueImports.play(home(), java.apply(jar));
        List<LeagueImports.Step> theirs = LeagueImports.play(home(), java.apply(release));
        for (int step = 0; step < ours.size(); step++) {
            row(
                    "The largest league, " + LeagueImports.STEPS.get(step) + " against the last release, ms",
                    ours.get(step).took(),
                    theirs.get(step).took());
            row(
                    "The same: a neighbour's longest wait, ms",
                    ours.get(step).neighboursLongestWait(),
                    theirs.get(step).neighboursLongestWait());
        }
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

    private static List<String> bot(String jar) {
        return List.of("-jar", jar, "run");
    }

    private List<String> echo(String board) {
        return List.of("-cp", jar + File.pathSeparator + classes, EchoBot.class.getName(), board);
    }

    private List<String> flagged(List<String> java) {
        return Stream.concat(flags.stream(), java.stream()).toList();
    }

    /** Through each one's launcher. The first start makes the database and any class archive, and is not counted. */
    private void starts(String platform, Supplier<Crowd> crowd) throws IOException, InterruptedException {
        Map<String, Path> homes = Map.of(jar, home(), release, home());
        Timing start = which -> start(crowd, which, homes.get(which));
        start.millis(jar);
        start.millis(release);
        while (Files.exists(Path.of(release.replace(".jar", ".jsa.work")))) {
            Thread.sleep(200);
        }
        inTurns(platform + ": start to ready", 7, start);
    }

    /** Prints the median of each jar's turns. */
    private void inTurns(String measure, int turns, Timing timing) throws IOException {
        List<double[]> millis = new ArrayList<>();
        for (int turn = 0; turn < turns; turn++) {
            millis.add(new double[] {timing.millis(jar), timing.millis(release)});
        }
        row(
                measure + " against the last release, ms",
                median(millis, turn -> turn[0]),
                median(millis, turn -> turn[1]));
    }

    @SuppressWarnings("try") // The process only has to be running.
    private static double start(Supplier<Crowd> crowds, String jar, Path home) throws IOException {
        try (Crowd crowd = crowds.get()) {
            long begun = System.nanoTime();
            try (BotProcess bot = BotProcess.launch(
                    home,
                    crowd.standIn().environment(),
                    Path.of(jar, "../../../pipsandpins").normalize())) {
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
