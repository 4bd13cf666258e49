package pipsandpins.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pipsandpins.standin.BotProcess;
import pipsandpins.standin.FakeTelegram;

/**
 * Kills the bot again and again while it works through Telegram updates, and then counts what they did. Each round of ten
 * kills has groups of its own. The system property {@code kills} makes it as long as you like.
 */
@Timeout(300)
class CrashTest {
    private static final int KILLS_A_ROUND = 10;
    private static final int ROUNDS = Integer.getInteger("kills", KILLS_A_ROUND) / KILLS_A_ROUND;
    private static final int BACKUP_LIFE = 1;
    private static final int ERASURE_LIFE = 3;
    private static final int IMPORT_LIFE = 4;
    private static final int MORNING_LIFE = 7;
    private static final int UNDO_LIFE = 8;

    @TempDir
    Path home;

    private final FakeTelegram telegram = new FakeTelegram(Clock.systemUTC());

    /** How many updates have been sent. None is refused, so each must leave one event. */
    private int sent;

    @AfterEach
    void closeStandIn() {
        telegram.close();
    }

    private BotProcess start() throws IOException {
        Map<String, String> environment = new HashMap<>(telegram.environment());
        environment.putAll(Map.of("PIPS_COMMANDS_PER_MINUTE", "0", "PIPS_TURN_SECONDS", "0"));
        return BotProcess.run(home, environment);
    }

    @Test
    void everyUpdateTakesEffectOnceHoweverOftenTheBotIsKilled() throws IOException {
        Jdbi database = Jdbi.create("jdbc:sqlite:" + home.resolve("data/pipsandpins.db") + "?busy_timeout=30000");
        List<CrashRound> rounds = IntStream.range(0, ROUNDS)
                .mapToObj(number -> new CrashRound(number, telegram, database))
                .toList();
        try (BotProcess bot = start()) {
            telegram.awaitThat(() -> bot.log().contains("Telegram is connected"));
            rounds.forEach(CrashRound::openYatzy);
            rounds.forEach(CrashRound::sendLeagueFiles);
            sent = count(database, "events");
        }

        for (CrashRound round : rounds) {
            for (int life = 0; life < KILLS_A_ROUND; life++) {
                liveOnce(round, life, database);
            }
        }

        try (BotProcess bot = start()) {
            telegram.awaitThat(() -> bot.log().contains("Telegram is connected")
                    && telegram.unconfirmed() == 0
                    && count(database, "inbox") + count(database, "jobs") == 0);
            assertThat(count(database, "events")).isEqualTo(sent);
            rounds.forEach(CrashRound::endYatzy);
            telegram.awaitThat(() -> count(database, "events") == sent + ROUNDS);
            rounds.forEach(CrashRound::check);
            telegram.awaitThat(
                    () -> backups().size() == 1 && backups().get(0).toString().endsWith(".db"));
            assertThat(Jdbi.create("jdbc:sqlite:" + backups().get(0))
                            .<String, RuntimeException>withHandle(handle -> handle.select("PRAGMA integrity_check")
                                    .mapTo(String.class)
                                    .one()))
                    .isEqualTo("ok");
            assertThat(count(database, """
                totals WHERE kind = 'bowling' AND state LIKE '{%' AND state ->> '$.all.career.ever.pins' IS NOT (SELECT SUM(pins) FROM bowling_games AS games WHERE (games.server, games.player) = (totals.server, totals.player))"""))
                    .as("running totals that differ from a recount")
                    .isZero();
            // After a kill the bot cannot know whether a press was answered, so it answers again and Telegram refuses
            // that.
            assertThat(telegram.violations()).allMatch(refusal -> refusal.endsWith("a press answered twice"));
            System.out.println("Morning posts that went out: "
                    + rounds.stream().mapToLong(CrashRound::morningPosts).sum() + " of " + ROUNDS);
        }
    }

    /** The kill comes once some of the life's updates are saved, or its backup, erasure, import or morning post has begun. */
    private void liveOnce(CrashRound round, int life, Jdbi database) throws IOException {
        List<Runnable> updates = new ArrayList<>(round.part(life, KILLS_A_ROUND));
        int enough = sent + 1 + life * updates.size() / KILLS_A_ROUND;
        BooleanSupplier due = () -> count(database, "events") >= enough;
        if (life == BACKUP_LIFE) {
            for (Path backup : backups()) {
                Files.delete(backup);
            }
        }
        try (BotProcess bot = start()) {
            if (life == BACKUP_LIFE) {
                due = () -> !backups().isEmpty();
            } else if (life == IMPORT_LIFE) {
                updates.addAll(0, round.leagueImports());
                due = round::importBegun;
            } else if (life == UNDO_LIFE) {
                updates.add(0, round.undo());
                int all = sent + updates.size();
                due = () -> count(database, "events") >= all;
            } else if (life == ERASURE_LIFE) {
                updates.add(0, round.erasure());
                due = round::erasureBegun;
            } else if (life == MORNING_LIFE) {
                round.planMorning();
                due = round::morningTaken;
            }
            updates.forEach(Runnable::run);
            sent += updates.size();
            // Only once the bot has answered, since a reader that came first would recover the database for it.
            int calls = telegram.calls("").size();
            telegram.awaitThat(() -> telegram.calls("").size() > calls + 1);
            telegram.awaitThat(due);
            assertThat(bot.log()).doesNotContain("ERROR");
            round.checkImportsAreWhole();
        }
    }

    /** Finished or not. */
    private List<Path> backups() {
        return Stream.ofNullable(
                        home.resolve("data/backups").toFile().listFiles((folder, name) -> name.contains(".db")))
                .flatMap(Stream::of)
                .map(File::toPath)
                .toList();
    }

    private static int count(Jdbi database, String rows) {
        return database.withHandle(handle ->
                handle.select("SELECT COUNT(*) FROM " + rows).mapTo(int.class).one());
    }
}
