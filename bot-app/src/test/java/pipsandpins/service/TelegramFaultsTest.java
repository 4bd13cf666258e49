package pipsandpins.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pipsandpins.standin.FakeTelegram;
import pipsandpins.standin.StandIn;
import pipsandpins.standin.StandIn.Message;

/** Telegram and the database at their worst. */
class TelegramFaultsTest extends OnlineTest {
    private static final long GROUP = -100;
    private static final String MEMBERSHIP =
            "{'chat':{'id':%d,'type':'%s'},'from':{'id':1},'old_chat_member':{'status':'%s'},'new_chat_member':{'status':'%s'}}";

    private final FakeTelegram telegram = new FakeTelegram(clock);
    private final StatusClient status = StatusClient.onAFreePort();

    @BeforeEach
    void online() {
        start(Map.of("PIPS_TURN_SECONDS", "120", "PIPS_HTTP_PORT", "" + status.port()), telegram);
        telegram.awaitThat(telegram::ready);
    }

    @AfterEach
    void offline() {
        pass(Duration.ofMinutes(2));
        stop();
        telegram.close();
        assertThat(telegram.violations()).isEmpty();
    }

    private Message say(long user, String text, String expected) {
        pass(Duration.ofSeconds(7));
        telegram.say(GROUP, user, text);
        return telegram.awaitMessage(expected);
    }

    private boolean said(String text) {
        return telegram.messages().stream().anyMatch(message -> message.text().contains(text));
    }

    @Test
    void oneMembersFloodLeavesRoomForTheNext() {
        IntStream.range(0, 300).forEach(again -> telegram.say(GROUP, 1, "/rules"));
        telegram.awaitThat(() -> telegram.messages().size() == 5 && telegram.unconfirmed() == 0);
        telegram.say(GROUP, 2, "/bowl 187");
        // Slow work is confirmed before it is done, and waits in the inbox meanwhile.
        telegram.awaitThat(() -> telegram.unconfirmed() == 0 && count("inbox") == 0);
        awaitPaced(telegram, "187");
        assertThat(telegram.messages().get(5).text()).contains("187");
        assertThat(telegram.floods()).isZero();
    }

    @Test
    void notSavedIsSaidOnlyOnceTheUpdateCannotComeAgain() {
        try (Handle other = database()) {
            other.execute("BEGIN IMMEDIATE");
            telegram.say(GROUP, 1, "/bowl 187");
            telegram.awaitThat(() -> !telegram.calls("sendmessage").isEmpty());
            List<StandIn.Call> calls = telegram.calls("");
            int answer = calls.indexOf(telegram.calls("sendmessage").get(0));
            assertThat(calls.subList(0, answer))
                    .anyMatch(call -> call.body().path("offset").asInt() == 1001
                            && call.body().path("timeout").asInt() == 0);
            other.execute("ROLLBACK");
        }
        assertThat(said("not saved")).isTrue();
        assertThat(count("bowling_games") + count("inbox")).isZero();
    }

    @Test
    void aRemovalOrAMoveThatIsNotSavedComesAgain() {
        say(1, "/bowl 187", "187");
        try (Handle other = database()) {
            other.execute("BEGIN IMMEDIATE");
            telegram.push("message", telegram.message(-200, 1, "").put("migrate_from_chat_id", GROUP));
            telegram.push("my_chat_member", MEMBERSHIP.formatted(-200, "supergroup", "member", "kicked"));
            telegram.awaitThat(() ->
                    log.stream().filter(line -> line.contains("Request failed")).count() >= 2);
            assertThat(telegram.unconfirmed()).isEqualTo(2);
            other.execute("ROLLBACK");
        }
        telegram.awaitThat(() -> telegram.unconfirmed() == 0
                && count("servers WHERE server = 'telegram:-200' AND removed_at IS NOT NULL") == 1);
        assertThat(count("bowling_games WHERE server = 'telegram:-200'")).isOne();
    }

    @Test
    void nobodyLosesATurnWhileTelegramIsSilent() {
        say(1, "/new", "Dice100");
        say(2, "/join", "User2 joined");
        pass(Duration.ofSeconds(61));
        telegram.awaitMessage("60 seconds left");
        telegram.awaitThat(telegram::ready);
        telegram.setSilent(true);
        pass(Duration.ofMinutes(2));
        telegram.awaitThat(() -> log.stream().anyMatch(line -> line.contains("Polling Telegram failed")));
        assertThat(count("games WHERE state LIKE '%TIMED_OUT%'")).isZero();
        telegram.setSilent(false);
        telegram.awaitThat(() -> count("games WHERE due_at > " + clock.millis()) == 1);
        assertThat(said("ran out of time")).isFalse();
    }

    @Test
    void aClockThatIsSetBackMutesNothing() {
        dice(5, 6);
        Message board = say(1, "/new pig", "Pig");
        telegram.awaitToast(telegram.press(1, board, board.button("Roll")));
        pass(Duration.ofSeconds(1));
        IntStream.range(0, 12).forEach(again -> telegram.say(GROUP, 2, "/bowl 150"));
        telegram.awaitThat(() -> telegram.unconfirmed() == 0);
        pass(Duration.ofHours(-1));
        telegram.awaitThat(() -> {
            pass(Duration.ofSeconds(1));
            return telegram.messages().size() >= 13;
        });
        assertThat(telegram.awaitToast(telegram.press(1, board, board.button("Roll"))))
                .contains("11 at stake");
        assertThat(clock.instant()).isBefore("2026-03-04T17:30:00Z");
    }

    @Test
    void aSlowForgetLeavesNothingInTheFile() throws IOException {
        say(7654321, "/bowl 187", "187");
        Message question = say(7654321, "/forget", "Erase your name");
        telegram.awaitThat(() -> telegram.unconfirmed() == 0 && telegram.ready());
        try (Handle other = database()) {
            other.execute("BEGIN IMMEDIATE");
            int polls = telegram.calls("getupdates").size();
            telegram.press(7654321, question, question.button("Confirm"));
            // The depth of the writes' queue would not do: the erasure passes through it too.
            telegram.awaitThat(TelegramFaultsTest::parkingWaitsForTheWriter);
            assertThat(telegram.calls("getupdates")).hasSize(polls);
            other.execute("ROLLBACK");
        }
        telegram.awaitMessage("are erased");
        telegram.awaitThat(() -> telegram.unconfirmed() == 0
                && count("inbox") == 0
                && home.resolve("bot.db-wal").toFile().length() == 0);
        assertThat(count("sqlite_sequence WHERE name = 'inbox'")).isOne();
        assertThat(Files.readString(home.resolve("bot.db"), StandardCharsets.ISO_8859_1))
                .doesNotContain("7654321");
    }

    @Test
    void whereMediaIsForbiddenTheTextGoesOutAndSaysWhatIsMissing() {
        telegram.forbidMedia(GROUP);
        assertThat(say(1, "/bowl " + GAME, "167"))
                .matches(card -> card.has("Undo") && card.text().contains("may not send photos"));
        say(1, "/export", "games.csv is missing");
        awaitPaced(telegram, "standings.csv is missing");
    }

    @Test
    void anAnonymousAdminFinishesWhatTheyBegan() {
        Consumer<String> anonymously = text -> {
            ObjectNode message = telegram.message(GROUP, 1087968824, text);
            telegram.push("message", message.set("sender_chat", message.get("chat")));
        };
        say(1, "/bowl 187", "187");
        anonymously.accept("/erase");
        Message question = telegram.awaitMessage("send /confirm");
        assertThat(telegram.awaitToast(telegram.press(5, question, question.button("Confirm"))))
                .startsWith("Only an admin");
        say(5, "/confirm@PipsBot", "There is no /confirm");
        assertThat(count("bowling_games")).isOne();
        anonymously.accept("/confirm");
        telegram.awaitMessage("data is erased");
        assertThat(count("bowling_games")).isZero();
        assertThat(telegram.awaitToast(telegram.press(FakeTelegram.HIDDEN_ADMIN, question, question.button("Confirm"))))
                .contains("data is erased");
    }

    @Test
    void aChannelAndAnUpgradedGroupAreNotGreeted() {
        telegram.push("my_chat_member", MEMBERSHIP.formatted(-300, "channel", "left", "administrator"));
        telegram.push("my_chat_member", MEMBERSHIP.formatted(-200, "supergroup", "left", "member"));
        telegram.push("message", telegram.message(-200, 1, "").put("migrate_from_chat_id", GROUP));
        telegram.awaitThat(() -> telegram.unconfirmed() == 0);
        telegram.push("my_chat_member", MEMBERSHIP.formatted(-400, "supergroup", "left", "member"));
        telegram.awaitMessage("Pips &amp; Pins");
        assertThat(telegram.messages()).extracting(Message::channel).containsExactly("-400");
    }

    @Test
    void aSelfHostedServersUploadIsReadFromItsFolder() {
        telegram.keepFilesIn(home);
        telegram.push(
                "message",
                telegram.withFile(telegram.message(GROUP, FakeTelegram.ADMIN, "/import"), "name,score\nAnn,150\n"));
        assertThat(telegram.awaitMessage("Ready to import").text()).contains("Ann");
    }

    @Test
    void anEmptyPollThatIsHeldOnASlowNetworkIsNoOutage() {
        say(1, "/new", "Dice100");
        say(2, "/join", "User2 joined");
        telegram.awaitThat(() -> telegram.unconfirmed() == 0 && telegram.ready());
        telegram.holdRepeatedPolls();
        telegram.delayAnswers(Duration.ofMillis(2200));

        pass(Duration.ofSeconds(61));

        telegram.awaitThat(() ->
                said("60 seconds left") || log.stream().anyMatch(line -> line.contains("Polling Telegram failed")));
        telegram.delayAnswers(Duration.ZERO);
        assertThat(log).noneMatch(line -> line.contains("Polling Telegram failed"));
    }

    private static boolean parkingWaitsForTheWriter() {
        return Thread.getAllStackTraces().values().stream()
                .map(Arrays::toString)
                .anyMatch(stack -> stack.contains("Intake.finishOrPark") && stack.contains("GroupCommit"));
    }

    @Test
    void aFailingBackupIsLoggedAndShowsAmongMetricsThatAllHaveAHelpText() throws IOException {
        Files.createFile(home.resolve("backups"));
        say(1, "/bowl 187", "187");
        telegram.awaitThat(() -> log.stream().anyMatch(line -> line.contains("The backup to")));
        assertThat(status.get("/metrics"))
                .contains("pips_backup_failing 1", "# HELP pips_requests_total Commands")
                .doesNotContainPattern("(?m)^# HELP \\w+ *$");
    }
}
