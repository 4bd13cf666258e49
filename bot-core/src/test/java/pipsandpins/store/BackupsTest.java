package pipsandpins.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.bot.GameBot;
import pipsandpins.chat.Server;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Limits;
import pipsandpins.picture.Painter;
import pipsandpins.text.Ids;

class BackupsTest extends ChatTest {
    private Backups backups;

    @BeforeEach
    void withBackups() {
        chat.close();
        backups = new Backups((Location.Sqlite) location, folder.resolve("backups"), 7);
        chat = new Chat(backups);
    }

    private Path backUp() {
        backups.run(chat.database(), chat.clock.instant());
        return backups.newest(chat.clock.instant()).orElseThrow();
    }

    private Restore.Done restore(Path backup) {
        return new Restore(backups, (database, erasures) -> {
                    try (GameBot bot = new GameBot(
                            database,
                            chat.clock,
                            Secret::die,
                            Painter.NONE,
                            new Limits(Map.of(), 0),
                            Optional.empty(),
                            (platform, command, outcome, took) -> {})) {
                        bot.eraseAgain(erasures);
                    }
                })
                .from(backup, chat.clock.instant());
    }

    private Restore.Done restartFrom(Path backup) {
        chat.close();
        chat.clock.pass(Duration.ofSeconds(1));
        Restore.Done done = restore(backup);
        chat.restart();
        return done;
    }

    private Path olderCopy(String name) throws IOException {
        return Files.setLastModifiedTime(Files.createFile(folder.resolve(name)), FileTime.from(chat.clock.instant()));
    }

    @Test
    void oneIsTakenEachDayAndEveryCopyOfTheBotsOwnExpires() throws IOException {
        chat.say("Ann", "/bowl 150");
        Path first = backUp();
        List<Path> left = List.of(olderCopy("bot.db.v5.bak"), olderCopy("bot.db.replaced-1.bak-wal"));
        Path hosts = olderCopy("backups/2026-01-31.db");
        for (int hours = 0; hours < 7 * 24; hours += 6) {
            chat.clock.pass(Duration.ofHours(6));
            backUp();
        }
        assertThat(SqliteFile.named(backups.folder(), "bot-.*")).hasSize(8).contains(first);
        assertThat(left).allMatch(Files::exists);

        chat.clock.pass(Duration.ofMinutes(1));
        backUp();
        assertThat(SqliteFile.named(backups.folder(), "bot-.*")).hasSize(7).doesNotContain(first);
        assertThat(left).noneMatch(Files::exists);
        assertThat(hosts).exists();
    }

    @Test
    void aLostDatabaseIsNotReplacedByAnEmptyOne() throws IOException {
        chat.say("Ann", "/bowl 150");
        Path last = backUp();
        chat.close();
        Files.delete(backups.database().file());
        assertThatThrownBy(chat::restart).hasMessageContaining("pipsandpins restore " + last);
        assertThat(backups.database().file()).doesNotExist();
    }

    @Test
    void theBackupsOfTheLastServerExpireOnceItIsErased() {
        chat.say("Ann", "/bowl 150");
        Path first = backUp();
        chat.expect("Admin: /erase\nAdmin taps [Confirm]");
        chat.clock.pass(Duration.ofDays(8));
        backUp();
        assertThat(first).doesNotExist();
    }

    @Test
    void anEarlierDatabasesErasuresAreNotRepeatedInAFreshOne() throws IOException {
        chat.expect("Ann: /bowl 187\nAdmin: /erase\nAdmin taps [Confirm]");
        chat.close();
        Files.delete(backups.database().file());
        chat.restart();
        chat.say("Ann", "/bowl 150");
        assertThat(restartFrom(backUp()).repeated()).isZero();
        assertThat(answer("Ann", "/stats")).contains("150 pins in 1 game");
    }

    @Test
    void aFailureIsKeptUntilABackupSucceedsAndStopsNoErasure() throws IOException {
        chat.expect("Ann: /bowl 150\nZelda: /bowl 187\nZelda: /forget");
        Files.createDirectories(backups.folder().resolve("bot.erasures"));
        chat.expect("Zelda taps [Confirm]\n> Done. Your name, id and results are erased.");
        assertThatThrownBy(this::backUp).hasMessageContaining("The backup to");
        assertThat(backups.problem()).get().asString().contains("failed");

        Files.delete(backups.folder().resolve("bot.erasures"));
        backUp();
        assertThat(backups.problem()).isEmpty();
        assertThat(backups.erasuresIn(backups.folder()).entries()).isNotEmpty();
    }

    @Test
    void aRestoreWithTheDatabaseGoneRepeatsEveryKindOfErasure() throws IOException {
        chat.expect("""
    Ann: /bowl 150
    Zelda: /bowl 187
    Zelda: /lane Zelda, Ann
    Ann: /bowl 120 for=Yorick
    Ann: /bowl 130 for=Zeddie
    """);
        chat.in("old id", "general").say("Xenia", "/bowl 140");
        Server old = chat.server();
        Path backup = backUp();

        chat.bot().moved(old, chat.in("new id", "general").server()).join();
        chat.expect("Admin: /erase\nAdmin taps [Confirm]").in("club", "general").expect("""
    Admin: /guest erase Yorick
    Admin taps [Confirm]
    Admin: /link Zeddie Zelda
    Admin taps [Confirm]
    Zelda: /forget
    > My backups keep a copy for about 7 more days. Restoring one repeats the erasure.
    Zelda taps [Confirm]
    """);
        assertThat(backups.folder().resolve("bot.erasures"))
                .content()
                .matches("(\\n\\w+ \\w+)+")
                .doesNotContain(Ids.of("Zelda"), Ids.of(chat.server().key() + " " + Chat.id("Zelda")));
        chat.close();
        Files.delete(backups.database().file());

        assertThat(restartFrom(backup)).isEqualTo(new Restore.Done(4, true, Optional.empty()));
        assertThat(backups.database().file())
                .content(StandardCharsets.ISO_8859_1)
                .contains("Ann")
                .doesNotContain("Zelda", Ids.of("Zelda"), "Yorick", "Zeddie", "Xenia");
        assertThat(answer("Ann", "/stats")).contains("150 pins in 1 game");
    }

    @Test
    void someoneWhoCameBackBeforeTheBackupKeepsTheirGames() {
        chat.say("Zelda", "/bowl 187");
        Path before = backUp();
        chat.expect("Zelda: /forget\nZelda taps [Confirm]\nZelda: /bowl 150");
        chat.clock.pass(Duration.ofDays(1));
        Path after = backUp();

        assertThat(restartFrom(before).repeated()).isOne();
        backUp();
        assertThat(restartFrom(after).repeated()).isZero();
        assertThat(answer("Zelda", "/stats")).contains("150 pins in 1 game");
    }

    @Test
    void aForgottenLogIsSetAsideWithItsDatabaseAndCanBeRestoredInTurn() throws IOException {
        chat.say("Ann", "/bowl 150");
        Path backup = backUp();
        chat.say("Ann", "/bowl 200");
        Map<Path, byte[]> asIfKilled = new HashMap<>();
        for (Path file : List.of(backups.database().file(), backups.database().withEnding("-wal"))) {
            asIfKilled.put(file, Files.readAllBytes(file));
        }
        chat.close();
        for (Map.Entry<Path, byte[]> file : asIfKilled.entrySet()) {
            Files.write(file.getKey(), file.getValue());
        }

        Path aside = restartFrom(backup).setAside().orElseThrow();
        assertThat(answer("Ann", "/stats")).contains("150 pins in 1 game");
        restartFrom(aside);
        assertThat(answer("Ann", "/stats")).contains("350 pins in 2 games");
    }

    @Test
    void aRestoreIsRefusedBesideARunningBotAndFromABadFile() throws IOException {
        chat.say("Ann", "/bowl 150");
        Path backup = backUp();
        chat.say("Ann", "/bowl 200");
        assertThatThrownBy(() -> restore(backup)).hasMessageContaining("Stop it first");

        chat.close();
        byte[] whole = Files.readAllBytes(backup);
        Files.write(backup, Arrays.copyOf(whole, whole.length / 2));
        assertThatThrownBy(() -> restore(backup)).hasMessageContaining("damaged");
        Files.write(backup, new byte[0]);
        assertThatThrownBy(() -> restore(backup)).hasMessageContaining("missing or empty");
        chat.restart();
        assertThat(answer("Ann", "/stats")).contains("350 pins in 2 games");
    }

    @Test
    void thoseInTheUsualFolderStillExpireOnceAnotherIsSet() {
        chat.say("Ann", "/bowl 150");
        Path old = backUp();
        backups = new Backups(backups.database(), folder.resolve("other"), 7);
        chat.clock.pass(Duration.ofDays(8));
        assertThat(backUp()).hasParent(folder.resolve("other"));
        assertThat(old).doesNotExist();
    }

    @Test
    void everyErasureSaysHowLongTheBackupsKeepIt() {
        chat.expect("""
                Ann: /bowl 120 for=Yorick
                Admin: /guest erase Yorick
                Admin taps [Confirm]
                > My backups keep a copy for about 7 more days. Restoring one repeats the erasure.
                Admin: /erase
                Admin taps [Confirm]
                > My backups keep a copy for about 7 more days. Restoring one repeats the erasure.
                """);
    }

    @Test
    void oneThatAWrongClockHasDatedAheadIsNotTheNewestAndExpires() {
        chat.say("Ann", "/bowl 150");
        backups.run(chat.database(), chat.clock.instant().plus(Duration.ofDays(1000)));
        Path ahead = backups.newest(chat.clock.instant()).orElseThrow();

        for (int day = 0; day < 7; day++) {
            assertThat(ahead).exists();
            assertThat(backUp()).isNotEqualTo(ahead);
            chat.clock.pass(Duration.ofDays(1));
        }
        assertThat(ahead).doesNotExist();
    }

    @Test
    void aStopInTheMiddleOfOneIsNoFailure() {
        chat.say("Ann", "/bowl 150");
        backups.run(
                new Reads() {
                    @Override
                    public <P, T> T read(Function<Store, P> part, Function<P, T> query) {
                        Thread.currentThread().interrupt();
                        throw new StorageException("closed");
                    }
                },
                chat.clock.instant());

        assertThat(Thread.interrupted()).isTrue();
        assertThat(backups.problem()).isEmpty();
    }

    @Test
    void anotherDatabaseCannotShareTheFolder() {
        chat.say("Ann", "/bowl 150");
        Path first = backUp();
        Backups others = new Backups(new Location.Sqlite(folder.resolve("other/bot.db")), backups.folder(), 7);
        String refusal = "holds the backups of " + backups.database();

        assertThatThrownBy(others::requireNoLoss).hasMessageContaining(refusal);
        assertThat(others.problem()).get().asString().contains(refusal);
        try (Database other = Database.open(others.database())) {
            assertThatThrownBy(() -> others.run(other, chat.clock.instant().plus(Duration.ofDays(9))))
                    .hasMessageContaining(refusal);
        }
        assertThat(first).exists();
    }

    @Test
    void aRestoreInTheWrongFolderIsRefusedButACopiedFolderIsItsNewDatabases() throws IOException {
        chat.say("Ann", "/bowl 150");
        Path backup = backUp();
        Location.Sqlite real = backups.database();
        Location.Sqlite elsewhere = new Location.Sqlite(folder.resolve("elsewhere/bot.db"));
        backups = new Backups(elsewhere, Backups.usualFolder(elsewhere), 7);

        assertThatThrownBy(() -> restore(backup)).hasMessageContaining("is a backup of " + real);
        assertThat(elsewhere.folder()).doesNotExist();

        FileUtils.copyDirectory(
                Backups.usualFolder(real).toFile(), backups.folder().toFile());
        restore(backups.folder().resolve(backup.getFileName()));
        assertThat(elsewhere.file()).exists();
        assertThat(backups.problem()).isEmpty();
    }

    @Test
    void aDatabaseThatHasMovedKeepsItsFolder() throws IOException {
        chat.say("Ann", "/bowl 150");
        Path backup = backUp();
        chat.close();
        Location.Sqlite moved = new Location.Sqlite(
                Files.createDirectory(folder.resolve("moved")).resolve("bot.db"));
        Files.move(backups.database().file(), moved.file());
        backups = new Backups(moved, backups.folder(), 7);

        assertThat(backups.problem()).isEmpty();
        assertThat(restore(backup).setAside()).isPresent();
    }

    @Test
    void aBackupIsRestoredFromASavedCopyOfTheWholeFolder(@TempDir Path saved) throws IOException {
        chat.say("Ann", "/bowl 150");
        Path backup = folder.relativize(backUp());
        chat.close();
        FileUtils.copyDirectory(folder.toFile(), saved.toFile());

        restartFrom(saved.resolve(backup));
        assertThat(answer("Ann", "/stats")).contains("150 pins in 1 game");
    }
}
