package pipsandpins.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.standin.FakeDiscord;
import pipsandpins.standin.FakeTelegram;

class MainTest {
    @TempDir
    Path home;

    private final Map<String, String> environment = new HashMap<>();

    private record Run(int exit, String out, String err) {}

    private Run run(String input, String... arguments) {
        environment.putIfAbsent("PIPS_DATABASE", home.resolve("bot.db").toString());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.execute(environment, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, arguments);
        return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    @Test
    void bowlScoresItsArgumentsWithoutADatabase() {
        assertThat(run("", "bowl 10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1".split(" ")))
                .matches(run -> run.exit() == 0
                        && run.out().contains("│ X81")
                        && run.out().contains("167"));
        assertThat(run("", "bowl", "--json", "-8", "--", "-/", "X").out()).startsWith("{\"partial\":28,\"max\":238");
        assertThat(run("", "bowl", "--format", "world", "X", "--json").out()).startsWith("{\"partial\":30");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void bowlListsTheLeavesWhereThereAreAny() {
        assertThat(run("", "bowl", "--json", "X 9{10}/ 8{7-10}1").out()).contains("""
    "leaves":[{"frame":2,"pins":[10],"split":false,"made":true},{"frame":3,"pins":[7,10],"split":true,"made":false}]""");
        assertThat(run("", "bowl", "--json", "X 9/").out()).doesNotContain("leaves");
    }

    @Test
    void bowlPrintsAnObjectForEachLineAndFailsIfOneIsRefused() {
        Run run = run("187\n\n180 152\n7 5\n", "bowl", "--json");
        assertThat(run.exit()).isOne();
        assertThat(run.out().lines().map(line -> line.replaceFirst(",\"(frames|games|message)\".*", "")))
                .containsExactly(
                        "{\"total\":187}",
                        "{\"partial\":0,\"max\":300",
                        "{\"series\":332",
                        "{\"error\":\"too-many-pins\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dance",
                "--nope",
                "run",
                "backup",
                "bowl --jsno X",
                "roll --jsno d6",
                "bowl --format duckpin X",
                "--config missing.toml",
                "check --config missing.toml",
                "copy sqlite"
            })
    void badUsageExitsWithTwo(String arguments) {
        assertThat(run("", arguments.split(" ")))
                .matches(run ->
                        run.exit() == 2 && !run.err().isEmpty() && !run.err().contains("Exception"));
    }

    @Test
    void withNoTokenItOpensTheTerminalChatWhoseGamesCanBeBackedUp() {
        assertThat(run("/bowl 187\n").out()).contains("DISCORD_TOKEN", "187");
        assertThat(run("", "backup", home.resolve("copy.db").toString()).exit()).isZero();
        environment.put("PIPS_DATABASE", home.resolve("copy.db").toString());
        assertThat(run("/top\n", "chat").out()).contains("187");
    }

    @Test
    void anUnwritablePathNamesItsSettingAndADamagedFileIsAFailure() throws IOException {
        Files.writeString(home.resolve("bot.db"), "not a database, though long enough to look like one");
        assertThat(run("", "chat")).matches(run -> run.exit() == 1 && run.err().contains("damaged"));
        environment.put("PIPS_DATABASE", home.resolve("bot.db/inside.db").toString());
        assertThat(run("", "check"))
                .matches(run -> run.exit() == 2 && run.err().contains("PIPS_DATABASE: cannot write"));
    }

    @Test
    void checkPrintsInviteLinksWithoutGoingOnline() {
        try (FakeDiscord discord = new FakeDiscord();
                FakeTelegram telegram = new FakeTelegram(Clock.systemUTC())) {
            environment.putAll(discord.environment());
            environment.putAll(telegram.environment());
            assertThat(run("", "check"))
                    .matches(run -> run.exit() == 0)
                    .extracting(Run::out)
                    .asString()
                    .contains(
                            "client_id=42&scope=bot%20applications.commands&permissions=274877942784",
                            "https://t.me/PipsBot?startgroup=");
            assertThat(discord.identifies()).isEmpty();
            telegram.setDown(true);
            assertThat(run("", "check"))
                    .matches(run -> run.exit() == 1 && !run.out().contains(FakeTelegram.TOKEN));
        }
    }

    @Test
    void checkPrintsOnlyLinksThatWork() {
        try (FakeDiscord discord = new FakeDiscord();
                FakeTelegram telegram = new FakeTelegram(Clock.systemUTC())) {
            environment.putAll(discord.environment());
            environment.putAll(telegram.environment());
            assertThat(run("", "check").out()).doesNotContain("integration_type=1");

            discord.allowUserInstall();
            discord.requireCodeGrant();
            telegram.forbidGroups();

            assertThat(run("", "check").out())
                    .contains("integration_type=1", "Turn off Requires OAuth2 Code Grant", "/setjoingroups")
                    .doesNotContain("scope=bot", "startgroup");
        }
    }

    @Test
    void checkCreatesNothingAndBackupRefusesWhatIsEmpty() throws IOException {
        assertThat(run("", "check")).matches(run -> run.exit() == 0 && run.out().contains("Database: none yet"));
        assertThat(home).isEmptyDirectory();
        Files.createFile(home.resolve("bot.db"));
        assertThat(run("", "backup", home.resolve("copy.db").toString()))
                .matches(run -> run.exit() == 1 && run.err().contains("There is no database"));
    }

    @Test
    void checkTellsOfBackupsAndOfCopies() throws IOException {
        run("/bowl 187\n");
        Path copy = Files.createFile(home.resolve("bot.db.v5.bak"));
        assertThat(run("", "check").out()).contains("Backups: ok (the newest is", copy + " is from an upgrade");
        environment.put("PIPS_BACKUP_DIR", copy.toString());
        assertThat(run("", "check")).matches(run -> run.exit() == 1 && run.out().contains("Backups: cannot write"));
    }

    @Test
    void aLostDatabaseIsRestoredWithoutThoseErasedSince() throws IOException {
        run("Ann: /bowl 187\nZelda: /bowl 150\n");
        run("Zelda: /forget\nZelda: y\n");
        Files.delete(home.resolve("bot.db"));
        assertThat(run(
                                "",
                                "restore",
                                home.resolve("backups/bot-" + LocalDate.now(ZoneOffset.UTC) + ".db")
                                        .toString())
                        .out())
                .contains("now repeated: 1.");
        assertThat(run("/top\n/export\n").out()).contains("187").doesNotContain("Zelda");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("games.csv"))))
                .isEqualTo("rw-------");
    }

    @Test
    void rollAndOddsNeedNoDatabase() {
        assertThat(run("", "roll", "--json", "2", "3d1+4").out()).isEqualToIgnoringNewLines("{\"totals\":[7,7]}");
        assertThat(run("", "roll", "-d1+2", "for", "luck").out()).contains("for luck");
        assertThat(run("", "odds", "d4", ">=", "4", "--json").out())
                .isEqualToIgnoringNewLines("{\"min\":1,\"max\":4,\"mean\":2.5,\"chance\":0.25}");
        assertThat(run("", "odds", "2d6").out()).contains(" 7 16.67% ████████████");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void oddsPrintsAnObjectForEachLineAndFailsIfOneIsRefused() {
        Run run = run("d6!\n2d6+\n100d1000kh50\n", "odds", "--json");
        assertThat(run.exit()).isOne();
        assertThat(run.out().lines().map(line -> line.replaceFirst(",\"(mean|message)\".*", "")))
                .containsExactly(
                        "{\"min\":1,\"max\":null", "{\"error\":\"expected-value\"", "{\"error\":\"too-costly\"");
    }
}
