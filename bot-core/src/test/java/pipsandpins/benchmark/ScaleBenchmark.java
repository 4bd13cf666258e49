package pipsandpins.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static pipsandpins.benchmark.Figures.compare;
import static pipsandpins.benchmark.Figures.medians;
import static pipsandpins.benchmark.Figures.millis;
import static pipsandpins.benchmark.Figures.row;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bot.GameBot;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Input;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.Upload;
import pipsandpins.chat.User;
import pipsandpins.dice.DiceSource;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;
import pipsandpins.dice100.Rules;
import pipsandpins.dice100.Solver;
import pipsandpins.dice100.ValueIteration;
import pipsandpins.engine.Limits;
import pipsandpins.engine.Monitor;
import pipsandpins.picture.Painter;
import pipsandpins.store.Database;
import pipsandpins.store.Location;
import pipsandpins.table.bot.game.TurnTime;
import pipsandpins.text.Ids;

/** How costs grow with what is stored, and the solver against its yardstick. Prints a Markdown table. */
public final class ScaleBenchmark implements AutoCloseable {
    /** Half dice and half bowling, 50 players a server, and the servers' rows interleaved as real ones would be. */
    private static final String NUMBERS =
            "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < :rows) ";

    private static final String WHO = "'discord:' || (i % :servers), 'p' || (i / :servers % 50)";

    private static final String TOTALS = """
    INSERT INTO totals SELECT DISTINCT server, 'dice', player, '' FROM dice_results
    UNION ALL SELECT DISTINCT server, 'bowling', player, '' FROM bowling_reports""";
    private static final String PLAYERS =
            "INSERT INTO players (server, player, name, handle) SELECT DISTINCT server, player, player, '' FROM dice_results";

    private final Database database;
    private final GameBot bot;
    private final Set<Monitor.Outcome> outcomes = ConcurrentHashMap.newKeySet();
    private final AtomicLong events = new AtomicLong();

    private ScaleBenchmark(Path scratch, int results, int servers) {
        this(scratch, results, servers, Secret::die);
    }

    private ScaleBenchmark(Path scratch, int results, int servers, DiceSource dice) {
        Location location = new Location.Sqlite(scratch.resolve(Ids.fresh() + ".db"));
        database = Database.open(location);
        database.write(store -> Stream.of(
                        "INSERT INTO dice_results (server, player, game, table_id, finished_at, company, players, winners, won, forfeit, best_turn, luck) SELECT "
                                + WHO
                                + ", 'dice100', i / 2, i / 2, 'PEOPLE', 2, 1, i % 7 % 2, 0, 10 + i % 53, 0 FROM n",
                        "INSERT INTO bowling_reports (server, player, entry, author, day, night, format, summary, games, pins, high, series, balls, game, turn, source) SELECT "
                                + WHO
                                + ", i, '', date('2020-01-01', '+' || (i / :servers / 150) || ' days'), '', 'TRADITIONAL', 0, 1, 90 + i % 151, 90 + i % 151, 0, '', i + 1, i, 'FILE' FROM n")
                .forEach(insert -> store.sql()
                        .update(NUMBERS + insert)
                        .bind("rows", results / 2)
                        .bind("servers", servers)
                        .execute()));
        database.write(store -> List.of(TOTALS, PLAYERS)
                .forEach(insert -> store.sql().update(insert).execute()));
        // Empties the log, or its first checkpoint would be measured.
        database.scrub();
        bot = new GameBot(
                database,
                Clock.systemUTC(),
                dice,
                Painter.NONE,
                new Limits(TurnTime.asDefault(Duration.ofMinutes(2)), 0),
                Optional.empty(),
                (platform, command, outcome, took) -> outcomes.add(outcome));
    }

    /** Takes a scratch folder. */
    public static void main(String[] arguments) {
        Path scratch = Path.of(arguments[0]);
        System.out.println("| Measure | This | Against | Ratio |\n|---|--:|--:|--:|");
        try (ScaleBenchmark fresh = new ScaleBenchmark(scratch, 2, 1)) {
            fresh.yatzyHints();
        }
        try (ScaleBenchmark large = new ScaleBenchmark(scratch, 1_000_000, 1000);
                ScaleBenchmark small = new ScaleBenchmark(scratch, 100_000, 100)) {
            compare("A move with 1,000,000 results against 100,000, ms", 1000, large::move, small::move);
            compare(
                    "A leaderboard with 1,000,000 results against 100,000, ms",
                    100,
                    () -> large.leaderboard(100),
                    () -> small.leaderboard(100));
        }
        try (ScaleBenchmark large = new ScaleBenchmark(scratch, 100_000, 1);
                ScaleBenchmark small = new ScaleBenchmark(scratch, 10_000, 1)) {
            List.of(large, small).forEach(server -> server.leaderboard(1));
            List.of(large, small).forEach(ScaleBenchmark::playASeason);
            for (String command : List.of("/top", "/stats p2", "/standings")) {
                compare(
                        "`" + command.split(" ", 2)[0]
                                + "` just after a game, with 100,000 results in the server against 10,000, ms",
                        20,
                        () -> large.afterAGame(command),
                        () -> small.afterAGame(command));
            }
            large.movesBesideLeaderboards();
        }
        try (ScaleBenchmark empty = new ScaleBenchmark(scratch, 2, 1)) {
            empty.leaderboardsAfterImports();
        }
        try (ScaleBenchmark unlucky = new ScaleBenchmark(scratch, 2, 1, (secret, index) -> new Die(2 - index % 2))) {
            unlucky.lateMovesAgainstEarly();
        }
        try (ScaleBenchmark idle = new ScaleBenchmark(scratch, 2, 1)) {
            double few = idle.heapAfterOpening(0, 10_000);
            row("Heap with 100,000 open games against 10,000, MB", idle.heapAfterOpening(10_000, 100_000), few);
        }
        compare(
                "Value iteration against the solver, five dice to 100, ms",
                1,
                () -> ValueIteration.solve(5, 100),
                () -> new Solver(Rules.STANDARD));
    }

    private CompletableFuture<Void> send(int server, String channel, String text) {
        return send(server, channel, new Input.Typed(text, true, Input.Attached.NOTHING), reply -> {});
    }

    private CompletableFuture<Void> send(int server, String channel, Input input, Consumer<Reply> answer) {
        return bot.handle(
                new Request(
                        "" + events.incrementAndGet(),
                        new Channel(new Server(Platform.DISCORD, "" + server), channel),
                        new User("p1", "p1", ""),
                        input,
                        new Request.Context("en", () -> true, Map.of(), false)),
                answer);
    }

    /** Gives the data of the answer's button that has this in its label. */
    private String sendForButton(int server, Input input, String label) {
        CompletableFuture<Reply> answer = new CompletableFuture<>();
        send(server, "dice", input, answer::complete).join();
        return answer.join().buttons().stream()
                .flatMap(List::stream)
                .filter(button -> button.label().contains(label))
                .findFirst()
                .orElseThrow()
                .data();
    }

    /** In each of five servers, 50 bowlers' 100,000 games. The figures are medians. */
    private void leaderboardsAfterImports() {
        byte[] sheet = IntStream.range(0, 20_000)
                .mapToObj(row -> "B" + row % 50 + "," + LocalDate.of(2018, 1, 1).plusWeeks(row / 50)
                        + ("," + (90 + row % 151)).repeat(5))
                .collect(joining("\n", "name,date,game 1,game 2,game 3,game 4,game 5\n", ""))
                .getBytes(UTF_8);
        Input.Attached file = new Input.Attached(
                Optional.of(new Upload("sheet.csv", sheet.length, () -> new ByteArrayInputStream(sheet))), Map.of());
        medians("The first `/top` after an import of 100,000 results against later ones, ms", 5, server -> {
            Runnable top = () -> send(server + 1, "dice", "/top").join();
            // A server's very first /top starts its ladder, import or not.
            millis(2, top);
            String confirm = sendForButton(server + 1, new Input.Typed("/import", true, file), "Confirm");
            sendForButton(server + 1, new Input.Press(confirm), "Undo");
            return new double[] {millis(1, top), millis(5, top)};
        });
    }

    /** One player never holds, and every second throw busts, so that the history grows and the game never ends. */
    private void lateMovesAgainstEarly() {
        medians("Moves 901 to 1,000 of a game against its first hundred, ms", 15, server -> {
            String roll = sendForButton(server, new Input.Typed("/new pig", true, Input.Attached.NOTHING), "Roll");
            // The move number changes with each press, or it would be a double tap.
            Runnable move = () -> send(
                            server, "dice", new Input.Press(roll.replace(":1:", ":" + events.get() + ":")), reply -> {})
                    .join();
            double early = millis(100, move);
            millis(800, move);
            return new double[] {millis(100, move), early};
        });
    }

    private void move() {
        send((int) (events.get() % 100), "dice", "/roll").join();
    }

    private void leaderboard(int servers) {
        send((int) (events.get() % servers), "boards", "/leaderboard").join();
    }

    /** With a new result each time, so that no answer can simply be remembered. */
    private void afterAGame(String command) {
        send(0, "boards", "/bowl 150 (new) for=p2").join();
        send(0, "boards", command).join();
    }

    /** Eight teams of four, and ten weeks. */
    private void playASeason() {
        send(0, "league", "/league Autumn").join();
        for (int week = 0; week <= 10; week++) {
            for (int team = 0; team < 8; team++) {
                Stream<String> bowlers =
                        IntStream.range(10 + 4 * team, 14 + 4 * team).mapToObj(bowler -> "p" + bowler);
                send(
                                0,
                                "league",
                                week == 0
                                        ? "/team name=T%d bowlers=%s".formatted(team, bowlers.collect(joining(", ")))
                                        : "/match team=T%d week=%d scores=%s"
                                                .formatted(
                                                        team,
                                                        week,
                                                        bowlers.map(bowler -> bowler + " 150 160 170")
                                                                .collect(joining("; "))))
                        .join();
            }
        }
    }

    /** The large server asks in eight channels at once, without pause, while other servers play. */
    private void movesBesideLeaderboards() {
        Runnable move =
                () -> send(1 + (int) (events.get() % 100), "dice", "/roll").join();
        millis(3000, move);
        double alone = p99(move);
        AtomicBoolean measuring = new AtomicBoolean(true);
        List<CompletableFuture<Void>> busy = IntStream.range(0, 8)
                .mapToObj(channel -> CompletableFuture.runAsync(
                        () -> {
                            while (measuring.get()) {
                                send(0, "boards " + channel, "/leaderboard").join();
                            }
                        },
                        task -> new Thread(task).start()))
                .toList();
        double beside = p99(move);
        measuring.set(false);
        busy.forEach(CompletableFuture::join);
        row("Other servers' p99 move while it is asked for eight at a time, against alone, ms", beside, alone);
    }

    private static double p99(Runnable work) {
        return DoubleStream.generate(() -> millis(1, work)).limit(5000).sorted().toArray()[4950];
    }

    private double heapAfterOpening(int from, int to) {
        for (int first = from; first < to; first += 1000) {
            CompletableFuture.allOf(IntStream.range(first, first + 1000)
                            .mapToObj(server -> send(server, "dice", "/roll"))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        }
        return heap();
    }

    /** Must come first, while nothing is loaded or compiled. These are held against their targets. */
    private void yatzyHints() {
        Runnable hint = () -> send(0, "dice", "/hint yatzy hand=13345").join();
        send(0, "dice", "/roll").join();
        double before = heap();
        row("The first Yatzy hint after a start against its target, ms", millis(1, hint), 1000);
        row("The next hundred against their target, ms", millis(100, hint), 10);
        row("Heap that Yatzy adds against its target, MB", heap() - before, 16);
    }

    private static double heap() {
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6;
    }

    @Override
    public void close() {
        bot.close();
        database.close();
        if (!outcomes.equals(Set.of(Monitor.Outcome.OK))) {
            throw new IllegalStateException("Not every request went through: " + outcomes);
        }
    }
}
