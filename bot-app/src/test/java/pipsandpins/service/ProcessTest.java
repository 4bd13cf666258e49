package pipsandpins.service;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import pipsandpins.standin.BotProcess;
import pipsandpins.standin.FakeDiscord;
import pipsandpins.standin.FakeDiscord.Where;
import pipsandpins.standin.FakeProxy;
import pipsandpins.standin.FakeTelegram;
import pipsandpins.standin.StandIn;
import pipsandpins.standin.StandIn.Message;
import pipsandpins.text.Ids;

/** What only a real process can show: being killed, being told to stop, and having a twin. */
@Timeout(300)
class ProcessTest {
    @TempDir
    Path home;

    private static Map<String, String> with(Map<String, String> environment, String... more) {
        Map<String, String> all = new HashMap<>(environment);
        for (int i = 0; i < more.length; i += 2) {
            all.put(more[i], more[i + 1]);
        }
        return all;
    }

    @Test
    void afterAKillTheOldBoardCarriesOnAndSigtermFinishesTheWorkInHand() throws IOException {
        Where where = Where.general(100);
        try (FakeDiscord discord = new FakeDiscord(100)) {
            Message board;
            try (BotProcess bot = BotProcess.run(home, discord.environment())) {
                discord.awaitThat(discord::ready);
                board = discord.answer(discord.slash(where, 1, "Ann", "new"));
                discord.answer(discord.press(where, 2, "Bo", board, board.button("Join")));
                assertThat(bot.log())
                        .contains("Logged in", "has opened a new database at " + home.toRealPath())
                        .doesNotContain("WARN", FakeDiscord.TOKEN);
            }
            try (BotProcess bot = BotProcess.run(home, discord.environment());
                    Handle other = Jdbi.open("jdbc:sqlite:" + home.resolve("data/pipsandpins.db"))) {
                discord.awaitThat(() -> discord.calls("PUT").size() == 2);
                other.execute("BEGIN IMMEDIATE");
                FakeDiscord.Interaction inHand = discord.press(where, 3, "Cy", board, board.button("Join"));
                discord.acknowledgement(inHand);
                bot.terminate();
                other.execute("ROLLBACK");
                assertThat(discord.answer(inHand).text()).contains("Ann", "Bo", "Cy joined");
                assertThat(bot.exitCode()).isEqualTo(143);
            }
        }
    }

    @Test
    void aSecondProcessOnTheSameFileAndTokenIsRefused() throws IOException {
        try (FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());
                BotProcess first = BotProcess.run(home, telegram.environment())) {
            telegram.awaitThat(telegram::ready);
            try (BotProcess second = BotProcess.run(home, telegram.environment())) {
                assertThat(second.exitCode()).isOne();
                assertThat(second.log()).hasLineCount(1).contains("another process is already running");
            }
            assertThat(first.log()).doesNotContain("answers 409");
        }
    }

    @Test
    void aWrongTokenEndsStartUpWithOneLineThatNamesTheSetting() throws IOException {
        try (FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());
                FakeDiscord discord = new FakeDiscord()) {
            for (Map.Entry<String, StandIn> platform :
                    Map.of("TELEGRAM_TOKEN", telegram, "DISCORD_TOKEN", discord).entrySet()) {
                try (BotProcess bot = BotProcess.run(
                        home, with(platform.getValue().environment(), platform.getKey(), "1:wrong-token"))) {
                    assertThat(bot.exitCode()).isEqualTo(2);
                    assertThat(bot.log().lines().filter(line -> !line.contains(" INFO ")))
                            .singleElement()
                            .asString()
                            .contains(platform.getKey());
                    assertThat(bot.log()).doesNotContain("wrong-token");
                }
            }
        }
    }

    @Test
    void aDatabaseUrlThatItsDriverComplainsOfShowsNoPassword() throws IOException {
        try (BotProcess bot =
                BotProcess.run(home, Map.of("PIPS_DATABASE", "jdbc:postgresql://localhost?user=pips&password=a/b"))) {
            assertThat(bot.exitCode()).isEqualTo(2);
            assertThat(bot.log())
                    .contains("PIPS_DATABASE: give", "password=***")
                    .doesNotContain("a/b", "***/b");
        }
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "PIPS_TEST_POSTGRES", matches = ".+")
    void twoProcessesShareAPostgresDatabaseAndEachDeadlineFiresOnce() throws IOException {
        String schema = "test_" + Ids.fresh();
        Jdbi.create(System.getenv("PIPS_TEST_POSTGRES")).useHandle(handle -> handle.execute("CREATE SCHEMA " + schema));
        List<Where> channels = List.of(Where.general(2 << 22), Where.general(3 << 22));
        try (FakeDiscord discord = new FakeDiscord(2 << 22, 3 << 22)) {
            Map<String, String> shared = with(
                    discord.environment(),
                    "PIPS_DATABASE",
                    System.getenv("PIPS_TEST_POSTGRES") + "&currentSchema=" + schema,
                    "DISCORD_SHARD_TOTAL",
                    "2",
                    "PIPS_TURN_SECONDS",
                    "1");
            try (BotProcess even = BotProcess.run(home, with(shared, "DISCORD_SHARDS", "0"));
                    BotProcess odd = BotProcess.run(home, with(shared, "DISCORD_SHARDS", "1"))) {
                discord.awaitThat(() ->
                        even.log().contains("shard 0 is connected") && odd.log().contains("shard 1 is connected"));
                for (Where where : channels) {
                    discord.answer(discord.slash(where, 1, "Ann", "new"));
                    discord.answer(discord.slash(where, 2, "Bo", "join"));
                }
                discord.awaitThat(() -> discord.messages().stream()
                                .filter(message -> message.text().contains("never moved"))
                                .count()
                        == 2);
                // A reminder, and then the deadline.
                channels.forEach(where -> assertThat(discord.calls("POST /api/v10/channels/" + where.channel() + "/"))
                        .hasSize(2));
                assertThat(discord.calls("PUT")).hasSize(1);
                assertThat(even.log() + odd.log()).doesNotContain("WARN", "ERROR");
            }
        }
    }

    @Test
    void aFatalCloseIsLoggedAndEndsTheProcessWithTheLastPlatform() throws IOException {
        try (FakeDiscord discord = new FakeDiscord(100);
                FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());
                BotProcess bot = BotProcess.run(home, both(discord, telegram))) {
            discord.awaitThat(discord::ready);
            discord.closeGateway(4011);
            discord.awaitThat(
                    () -> bot.log().contains("Discord closed the connection for good (4011). It wants other shards"));
            telegram.say(-1, 1, "/bowl 187");
            telegram.awaitMessage("187");
            telegram.awaitThat(telegram::ready);
            telegram.failNext("getupdates", 401, "{\"ok\":false,\"error_code\":401,\"description\":\"Unauthorized\"}");
            telegram.breakPoll();
            assertThat(bot.exitCode()).isOne();
            assertThat(bot.log()).contains("Telegram no longer accepts the token", "no platform is left");
        }
    }

    @Test
    void aProxyCarriesRestTheGatewayAndDownloads() throws IOException {
        try (FakeProxy proxy = new FakeProxy();
                FakeDiscord discord = new FakeDiscord(100);
                FakeTelegram telegram = new FakeTelegram(Clock.systemUTC())) {
            discord.callItself("discord.invalid");
            telegram.callItself("telegram.invalid");
            try (BotProcess bot = BotProcess.run(home, with(both(discord, telegram), "http_proxy", proxy.url()))) {
                discord.awaitThat(discord::ready);
                String sheet = "name,score\nAnn,150\n";
                telegram.push("message", telegram.withFile(telegram.message(-1, FakeTelegram.ADMIN, "/import"), sheet));
                assertThat(discord.answer(discord.slash(
                                        Where.general(100), FakeDiscord.ADMIN, "Ann", "import", "file", sheet))
                                .text())
                        .contains("Ready to import");
                telegram.awaitMessage("Ready to import");
                assertThat(proxy.requests).anyMatch(request -> request.startsWith("CONNECT discord.invalid"));
                assertThat(bot.log()).doesNotContain("WARN");
            }
        }
    }

    @Test
    void itStartsWithoutATemporaryFolder() throws IOException {
        try (FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());
                BotProcess bot =
                        BotProcess.run(home, telegram.environment(), "-Djava.io.tmpdir=" + home.resolve("missing"))) {
            telegram.say(-1, 1, "/bowl 187");
            telegram.awaitMessage("187");
            assertThat(bot.log()).doesNotContain("damaged");
        }
    }

    @Test
    void aPathThatTheLocaleCannotSpellNamesWhatToSet() throws IOException {
        Files.writeString(
                Files.createDirectory(home.resolve("config")).resolve("pipsandpins.toml"), "database = \"små/bot.db\"");
        try (BotProcess bot = BotProcess.run(home, Map.of("LC_ALL", "C"))) {
            assertThat(bot.exitCode()).isEqualTo(2);
            assertThat(bot.log()).contains("database", "LC_ALL=C.UTF-8");
        }
    }

    @Test
    void twoMillionGamesAreRefusedAndHalfAMillionPreviewedInASmallHeap() throws IOException {
        String header =
                IntStream.rangeClosed(1, 40).mapToObj(game -> ",G" + game).collect(joining("", "Name", "\n"));
        String row = "A" + ",1".repeat(40) + "\n";
        try (FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());
                BotProcess bot = BotProcess.run(home, telegram.environment(), "-Xmx64m")) {
            Map.of(
                            header + row.repeat(50_000),
                            "over 500000 games",
                            header + row.repeat(12_500),
                            "500000 games for 1 bowler",
                            header + ",".repeat(4_000_000),
                            "far too long")
                    .forEach((sheet, answer) -> {
                        telegram.push("message", telegram.withFile(telegram.message(1, 1, "/import"), sheet));
                        telegram.awaitMessage(answer);
                    });
            assertThat(bot.log()).doesNotContain("ERROR");
        }
    }

    private static Map<String, String> both(StandIn one, StandIn other) {
        Map<String, String> all = new HashMap<>(one.environment());
        all.putAll(other.environment());
        return all;
    }
}
