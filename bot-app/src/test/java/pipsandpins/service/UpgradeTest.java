package pipsandpins.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.standin.BotProcess;
import pipsandpins.standin.FakeTelegram;

/** Kills the bot at each stage of upgrading a release's database. The system property {@code results} sets its size. */
@Timeout(300)
class UpgradeTest {
    private static final int RESULTS = Integer.getInteger("results", 50_000);

    /** Figures that no upgrade may change. */
    private static final List<String> FACTS = List.of(
            "SELECT COUNT(*) || ' ' || SUM(pins) FROM bowling_games",
            "SELECT COUNT(*) || ' ' || SUM(won) FROM dice_results",
            "SELECT kind || id || version FROM games WHERE kind NOT IN ('season', 'import') ORDER BY id",
            "SELECT player || name FROM players ORDER BY 1");

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"1.0.0, 1", "1.1.0, 5", "1.2.0, 11"})
    void aKilledUpgradeIsFinishedByTheNextStartAndLosesNothing(String release, int format) throws IOException {
        Path file = Files.createDirectory(home.resolve("data")).resolve("pipsandpins.db");
        Path copy = Path.of(file + ".v" + format + ".bak");
        restoreAndEnlarge(release, file);
        List<List<String>> before = facts(file);

        try (FakeTelegram telegram = new FakeTelegram(Clock.systemUTC())) {
            List<BooleanSupplier> stages = List.of(
                    () -> Files.exists(Path.of(copy + ".partial")) || Files.exists(copy),
                    () -> format(file) > format,
                    () -> format(file) >= 12,
                    () -> format(file) >= 14,
                    () -> format(file) >= 17);
            for (BooleanSupplier reached : stages) {
                try (BotProcess bot = BotProcess.run(home, telegram.environment())) {
                    telegram.awaitThat(reached);
                    assertThat(bot.log()).doesNotContain("ERROR");
                }
                System.out.println(release + ": killed in format " + format(file));
            }
            assertThat(facts(file)).isEqualTo(before);
            try (BotProcess bot = BotProcess.run(home, telegram.environment())) {
                telegram.say(-1, 1, "/bowl 187");
                telegram.awaitMessage("187");
                assertThat(bot.log()).doesNotContain("WARN", "ERROR");
            }
        }
        assertThat(texts(file, "PRAGMA integrity_check")).containsExactly("ok");
        assertThat(facts(copy)).isEqualTo(before);
        assertThat(format(copy)).isEqualTo(format);
        try (Stream<Path> files = Files.list(file.getParent())) {
            assertThat(files.map(Path::toString)).noneMatch(name -> name.contains(".partial"));
        }
    }

    /** Half the results are bowling, and half are tables of two. */
    private static void restoreAndEnlarge(String release, Path file) throws IOException {
        String dump = Files.readString(Path.of("../bot-core/src/test/resources/releases/" + release + ".sql"));
        String numbers = "WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < "
                + RESULTS / 2 + ") ";
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(dump);
            statement.executeUpdate(numbers + """
                INSERT INTO bowling_games (server, entry, author, player, day, night, format, summary, games, pins, high, series, balls)
                SELECT 'discord:' || (n % 100), n, '', n % 49, '2026-01-01', '', 'TRADITIONAL', 0, 1, n % 300, n % 300, 0, '' FROM numbers""");
            statement.executeUpdate(numbers + """
                INSERT INTO dice_results (server, player, game, table_id, finished_at, company, players, winners, won, forfeit, best_turn, luck)
                SELECT 'discord:' || (n / 2 % 100), n % 49, 'pig', n / 2, n / 2, 'PEOPLE', 2, 1, n % 2, 0, 20, 0 FROM numbers""");
            statement.execute("PRAGMA journal_mode = WAL");
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    private static int format(Path file) {
        return Integer.parseInt(texts(file, "SELECT MAX(CAST(version AS INTEGER)) FROM flyway_schema_history")
                .get(0));
    }

    private static List<List<String>> facts(Path file) {
        return FACTS.stream().map(query -> texts(file, query)).toList();
    }

    private static List<String> texts(Path file, String query) {
        return Jdbi.create("jdbc:sqlite:" + file + "?busy_timeout=30000")
                .withHandle(handle -> handle.select(query).mapTo(String.class).list());
    }
}
