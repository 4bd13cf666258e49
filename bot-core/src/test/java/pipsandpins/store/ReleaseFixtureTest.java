package pipsandpins.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.chat.Input;

/** Every release's database, dumped with games in progress, must open whole. Never edit a dump; add one. */
public class ReleaseFixtureTest {
    public static Location.Sqlite restore(String release, Path folder) {
        Location.Sqlite location = new Location.Sqlite(folder.resolve("release.db"));
        try (InputStream dump = ReleaseFixtureTest.class.getResourceAsStream("/releases/" + release + ".sql");
                Connection connection = DriverManager.getConnection(location.url());
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(new String(dump.readAllBytes(), UTF_8));
        } catch (IOException | SQLException e) {
            throw new AssertionError(e);
        }
        return location;
    }

    @Test
    void theFirstReleasePlaysOn(@TempDir Path folder) {
        try (Chat chat = new Chat(restore("1.0.0", folder))) {
            playOnFromTheFirstRelease(chat);
        }
    }

    @Test
    void theSecondReleasePlaysOn(@TempDir Path folder) {
        try (Chat chat = new Chat(restore("1.1.0", folder))) {
            chat.in("club", "pig").dice(6, 6, 6).expect("""
        Ann: /roll
        Ann: /roll
        Ann: /roll
        > 🏆 Ann wins with 23!
        Bo: /stats Ann
        > Winning streak: 1 now, 1 at best
        > 🎳 Average 158: 317 pins in 2 games
        """);
            chat.in("club", "yatzy").expect("Cy: /score sixes");
            assertThat(Chat.shown(chat.tap("Cy", "Sheet"))).containsPattern("Sixes +18");
            assertThat(Chat.shown(chat.in("club", "daily").say("Ann", "/daily")))
                    .contains("11 at stake");
            chat.in("club", "league").say("Di", "/ball X");
            IntStream.range(0, 18).forEach(frame -> chat.say("Di", "/ball 9-"));
            assertThat(Chat.shown(chat.tap("Di", "Enter as the match"))).contains("[That's me]");
            assertThat(Chat.shown(chat.tap("Admin", "Enter as the match"))).contains("› Zed", "Accounts +hcp");
            assertThat(Chat.shown(chat.in("club", "sheets")
                            .send("Admin", new Input.Press("import:359q4sj57jv4v:CONFIRM:-:0///"))))
                    .contains("Imported 1 game");
        }
    }

    @Test
    void theThirdReleasePlaysOn(@TempDir Path folder) {
        try (Chat chat = new Chat(restore("1.2.0", folder))) {
            chat.clock.pass(Duration.ofMinutes(1));
            assertThat(Chat.shown(chat.in("club", "long")
                            .dice(6, 6)
                            .expect("Ann: /roll")
                            .say("Ann", "/roll")))
                    .contains("reached 72 in 31 rounds");
            assertThat(Chat.shown(chat.tap("Ann", "Details"))).contains("/31");
            assertThat(Chat.shown(chat.in("club", "break").say("Bo", "/status")))
                    .contains("On a break", "24 in Chance");
            chat.in("club", "snyd").expect("Bo: /lift\n> ✅ True: 4 fives. Bo loses the round.");
            assertThat(Chat.shown(chat.sayPrivately("Ed", "/score chance"))).contains("in Chance");
            assertThat(Chat.shown(chat.say("Admin", "/kick"))).contains("Troll");
            assertThat(Chat.shown(chat.in("club", "league").send("Admin", new Input.Press("edit:29fqhyng1gmzw"))))
                    .containsPattern("Ann +150");
            chat.in("club", "sheets").send("Admin", new Input.Press("import:2lmklkwpdivg0:UNDO:-:0///"));
            assertThat(Chat.shown(chat.say("Admin", "/stats Uma"))).contains("201 pins in 1 game");
            assertThat(chat.pass(Duration.ofHours(15))).map(Chat::shown).anyMatch(post -> post.contains("Yesterday"));
        }
    }

    @Test
    void theFourthReleasePlaysOn(@TempDir Path folder) {
        try (Chat chat = new Chat(restore("1.3.0", folder))) {
            chat.clock.pass(Duration.ofMinutes(1));
            assertThat(Chat.shown(chat.in("club", "league").say("Admin", "/match Vic 150 150 150")))
                    .contains("Stores 0 – 4 Accounts");
            assertThat(Chat.shown(chat.say("Admin", "/stats Uma"))).contains("10 pin: 2 of 5");
            assertThat(Chat.shown(chat.tap("Admin", "League"))).contains("537 pins in 3 games");
            assertThat(Chat.shown(
                            chat.in("club", "sheets").send("Admin", new Input.Press("import:ei0kl5x8eco:UNDO:-:0///"))))
                    .contains("undone");
            assertThat(Chat.shown(chat.in("club", "lane").say("Ann", "/ball /")))
                    .contains("Bedposts made");
            assertThat(Chat.shown(chat.in("club", "american").say("Cy", "/score small")))
                    .contains("Cy scored 30");
            assertThat(Chat.shown(chat.say("Ann", "/new pig"))).contains("has opened a table of Pig.\n@Di");
            assertThat(Chat.shown(chat.in("club", "daily").say("Ed", "/score twopairs")))
                    .contains("2 of 6", "Total 18");
            assertThat(Chat.shown(chat.inTelegramGroup("Office").sayPrivately("Gus", "/hold")))
                    .contains("Gus banked 6", "👥 Office");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0", "1.2.0", "1.3.0"})
    void noReleasedMigrationHasChanged(String release, @TempDir Path folder) {
        Location fresh = new Location.Sqlite(folder.resolve("fresh.db"));
        Schema.prepare(fresh);
        assertThat(checksums(fresh))
                .startsWith(checksums(restore(release, folder)).toArray(Integer[]::new));
    }

    private static List<Integer> checksums(Location location) {
        return Jdbi.create(location.url())
                .withHandle(
                        handle -> handle.select("SELECT checksum FROM flyway_schema_history ORDER BY installed_rank")
                                .mapTo(Integer.class)
                                .list());
    }

    public static void playOnFromTheFirstRelease(Chat chat) {
        chat.in("club", "pig")
                .expect("Ann: /verify\n> 🔓 The last finished game (Pig)")
                .dice(1, 6, 6, 6)
                .expect("""
        Bo: /hold
        > 💥 🤖 Perfect threw a 1: no points. (1)
        > Before: Bo +4 · Ann +5
        Ann: /roll
        Ann: /roll
        Ann: /roll
        > 🏆 Ann wins with 23!
        Ann: /top pig
        > 1 Ann    2     2 ‹
        """);
        chat.in("club", "pick").dice(6).expect("""
        Ann: /roll 1
        > Ann banked 44.
        """);
        chat.in("club", "twos").dice(1, 1, 1, 1, 1, 1).expect("""
        Bo: /roll
        > ▶ Ann ▰▰▰▰▱▱▱▱▱▱ 24
        >   Bo  ▰▱▱▱▱▱▱▱▱▱  6
        """);
        chat.in("club", "lane").expect("""
        Ann: /ball /
        > Aunt May: s8 / in frame 1.
        Ann: /bowl 200
        Ann: /stats
        > 🎳 Average 170: 2047 pins in 12 games
        > Strikes 45% (5 of 11)
        > Handicap 25, the cap: (210 − 170) × 70% would give 28
        """);
    }

    /** Deleting without {@code secure_delete} leaves in the file what the migrations of 1.1.0 left there. */
    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void noErasedNameStaysInAnUpgradedFile(String release, @TempDir Path folder) throws IOException {
        Location.Sqlite location = restore(release, folder);
        Jdbi.create(location.url()).useHandle(handle -> {
            handle.execute("PRAGMA secure_delete = 0");
            handle.execute("CREATE TABLE dropped AS SELECT ? AS name", "Zelda ".repeat(20_000));
            handle.execute("DROP TABLE dropped");
        });
        assertThat(location.file()).content(ISO_8859_1).contains("Zelda");

        new Chat(location).close();

        assertThat(location.file()).content(ISO_8859_1).contains("Ann").doesNotContain("Zelda");
        assertThat(new Backups(location, folder, 0).otherCopies())
                .singleElement()
                .asString()
                .endsWith(".bak");
    }
}
