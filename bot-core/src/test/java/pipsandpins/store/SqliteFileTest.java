package pipsandpins.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.sheet.bot.Imports;

class SqliteFileTest extends ChatTest {
    private Path file() {
        return ((Location.Sqlite) location).file();
    }

    private void sql(String statement) {
        Jdbi.create(location.url()).useHandle(handle -> handle.execute(statement));
    }

    private void assertRefusedUntouched(String reason) throws IOException {
        byte[] before = Files.readAllBytes(file());
        assertThatThrownBy(() -> Database.open(location))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining(reason);
        assertThat(file()).hasBinaryContent(before);
    }

    @Test
    void isDurableAndPrivate() throws IOException {
        chat.say("Ann", "/new");
        assertThat(chat.database()
                        .<List<String>>read(store -> Stream.of("journal_mode", "synchronous")
                                .map(name -> store.sql()
                                        .query("PRAGMA " + name)
                                        .mapTo(String.class)
                                        .list()
                                        .get(0))
                                .toList()))
                .containsExactly("wal", "2");
        for (String suffix : List.of("", "-wal")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(Path.of(file() + suffix))))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void aLockedDatabaseAnswersNotSavedAndThenRecovers() {
        chat.dice(5, 6).say("Ann", "/new pig");
        try (Handle other = Jdbi.open(location.url())) {
            other.execute("BEGIN IMMEDIATE");
            assertThat(answer("Ann", "/roll")).contains("not saved");
            other.execute("ROLLBACK");
        }
        assertThat(answer("Ann", "/roll")).contains("Ann has 6 at stake");
    }

    @Test
    void aFullDiskFailsTheWriteAndChangesNothing() {
        assertThatThrownBy(() -> chat.database().write(store -> {
                    store.servers().set(chat.server(), "game", "pig");
                    store.sql()
                            .query("PRAGMA max_page_count = 1")
                            .mapTo(int.class)
                            .one();
                    Imports.PART.apply(store).add(chat.server(), "big", "x".repeat(1_000_000), Instant.EPOCH);
                }))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("full")
                .message()
                .doesNotContain("xxx");
        assertThat(answer("Ann", "/new")).contains("Dice100");
    }

    @Test
    void aNewerDatabaseIsRefused() throws IOException {
        chat.close();
        sql("UPDATE flyway_schema_history SET version = '99'");
        assertRefusedUntouched("newer release");
    }

    @Test
    void aDamagedDatabaseIsRefused() throws IOException {
        chat.close();
        byte[] bytes = Files.readAllBytes(file());
        Arrays.fill(bytes, bytes.length / 2, bytes.length, (byte) 0x55);
        Files.write(file(), bytes);
        assertRefusedUntouched("damaged");
        Files.writeString(file(), "not a database at all, but long enough to be looked at");
        assertRefusedUntouched("damaged");
    }

    @Test
    void anotherProgramsDatabaseIsRefused() throws IOException {
        chat.close();
        sql("DROP TABLE flyway_schema_history");
        assertRefusedUntouched("another program");
    }

    @Test
    void isCopiedBeforeAMigration() throws IOException {
        chat.say("Ann", "/bowl 187");
        chat.close();
        Path migrations = Files.createDirectory(folder.resolve("next"));
        Files.writeString(
                migrations.resolve("V" + (Schema.VERSION + 1) + "__next.sql"), "DELETE FROM bowling_reports;");
        Schema.prepare(
                location, Schema.VERSION + 1, "classpath:pipsandpins/store/migrations", "filesystem:" + migrations);
        assertThat(Schema.inspect(location, 99)).isEqualTo(Schema.VERSION + 1);
        try (Chat before = new Chat(new Location.Sqlite(Path.of(file() + ".v" + Schema.VERSION + ".bak")))) {
            assertThat(Chat.shown(before.say("Ann", "/top"))).contains("187");
        }
    }

    @Test
    void temporaryFilesStayBesideTheDatabase() {
        assertThat(chat.database()
                        .<String>read(store -> store.sql()
                                .query("PRAGMA temp_store_directory")
                                .mapTo(String.class)
                                .one()))
                .isEqualTo(folder.toString());
    }

    @Test
    void theSchemaKnowsItsVersion() {
        assertThat(Schema.inspect(location, 99)).isEqualTo(Schema.VERSION);
    }

    @Test
    void aBackupTakenWhileRunningRestoresTheGame() throws IOException {
        Path backup = folder.resolve("backups/one.db");
        chat.dice(5, 6).expect("Ann: /new pig\nAnn: /roll");
        Transfer.backUp((Location.Sqlite) location, backup);
        assertThatThrownBy(() -> Transfer.backUp((Location.Sqlite) location, backup))
                .hasMessageContaining("exists already");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(backup)))
                .isEqualTo("rw-------");
        chat.say("Ann", "/roll");
        chat.close();
        for (String suffix : List.of("-wal", "-shm")) {
            Files.deleteIfExists(Path.of(file() + suffix));
        }
        Files.copy(backup, file(), StandardCopyOption.REPLACE_EXISTING);
        chat.expect("-- restart --\nAnn: /hold\n> Ann banked 5.");
    }

    @Test
    void unreadRowsLeaveNoStatementRunning() {
        for (String query : List.of("SELECT * FROM flyway_schema_history", "PRAGMA wal_checkpoint(PASSIVE)")) {
            chat.database()
                    .read(store -> store.sql().query(query).mapTo(int.class).first());
            sql("INSERT INTO inbox (owner, event) VALUES ('other', 'process')");
            assertThat(answer("Ann", "/bowl 187 (new)")).contains("Total: 187");
        }
        assertThat(chat.bot().inbox("other").kept()).hasSize(2);
    }

    @Test
    @Timeout(60)
    void aScrubThatAReaderIsInTheWayOfHoldsUpNoWriteAndIsDoneLater() {
        chat.expect("Zelda: /bowl 187\nZelda: /forget");
        File log = new File(file() + "-wal");
        try (Handle reader = Jdbi.open(location.url())) {
            reader.execute("BEGIN");
            assertThat(reader.select("SELECT name FROM players")
                            .mapTo(String.class)
                            .list())
                    .contains("Zelda");
            chat.expect("Zelda taps [Confirm]\nAnn: /bowl 150");
            assertThat(log).isNotEmpty();
            reader.execute("ROLLBACK");
        }
        while (log.length() > 0) {
            Thread.onSpinWait();
        }
        assertThat(file()).content(StandardCharsets.ISO_8859_1).contains("Ann").doesNotContain("Zelda");
    }

    @Test
    void theFileIsRebuiltAtTheFirstStartAfterAnErasureAndAtNoOther() {
        chat.expect("Zelda: /bowl 187");
        chat.close();
        sql("CREATE TABLE dropped AS SELECT zeroblob(100000)");
        sql("DROP TABLE dropped");
        Supplier<Integer> freePages = () -> chat.database()
                .read(store -> store.sql()
                        .query("PRAGMA freelist_count")
                        .mapTo(int.class)
                        .one());

        chat.restart();
        assertThat(freePages.get()).isPositive();
        chat.expect("Zelda: /forget\nZelda taps [Confirm]\n-- restart --");
        assertThat(freePages.get()).isZero();
    }
}
