package pipsandpins.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.standin.FakeTelegram;
import pipsandpins.standin.StandIn;
import pipsandpins.standin.StandIn.Message;

class TelegramTest extends OnlineTest {
    private static final long GROUP = -100;
    private final FakeTelegram telegram = new FakeTelegram(clock);

    @BeforeEach
    void online() {
        restart(Map.of());
    }

    @AfterEach
    void offline() {
        pass(Duration.ofMinutes(2));
        stop();
        telegram.close();
        assertThat(telegram.violations()).isEmpty();
    }

    private void restart(Map<String, String> settings) {
        start(settings, telegram);
        telegram.awaitThat(telegram::ready);
    }

    private void halt() {
        pass(Duration.ofMinutes(1));
        stop();
        telegram.breakPoll();
    }

    private Message send(ObjectNode message, String expected) {
        pass(Duration.ofSeconds(7));
        long before = message.get("message_id").asLong();
        telegram.push("message", message);
        return telegram.await(() -> telegram.messages().stream()
                .filter(sent -> sent.id() > before && sent.text().contains(expected))
                .findFirst());
    }

    private Message say(long user, String text, String expected) {
        return send(telegram.message(GROUP, user, text), expected);
    }

    private String tap(long user, Message message, String label) {
        pass(Duration.ofSeconds(7));
        return telegram.awaitToast(telegram.press(user, message, message.button(label)));
    }

    private ObjectNode inThread(int thread, boolean topic, String text) {
        return telegram.message(GROUP, 1, text).put("message_thread_id", thread).put("is_topic_message", topic);
    }

    @Test
    void aWholeGameIsPlayedOnOneBoardWithResultsInTheToasts() {
        dice(4, 6, 6);
        Message board = say(1, "/new@pipsbot pig goal=10", "Pig");
        assertThat(tap(2, board, "Join")).startsWith("User2 joined");
        assertThat(tap(1, board, "Roll"))
                .isEqualTo("4️⃣\nUser1 has 4 at stake.\nUser1, roll or hold?\nUser1 0 · User2 0");
        Message thrown = telegram.awaitMessage("at stake");
        assertThat(tap(3, thrown, "Hold")).startsWith("You are not in this game");
        tap(1, thrown, "Hold");
        assertThat(telegram.awaitMessage("your turn").id()).isEqualTo(board.id());
        telegram.awaitMessage("<a href=\"tg://user?id=2\">User2</a>, your turn");
        tap(2, board, "Roll");
        assertThat(tap(2, board, "Roll")).contains("User2 wins with 12");
        assertThat(telegram.awaitMessage("wins with 12"))
                .matches(last -> last.file().equals("winner.png") && last.has("Again"));
        telegram.awaitThat(() -> telegram.messages().size() == 1);
        assertThat(telegram.awaitToast(telegram.press(1, board, "no such thing")))
                .contains("no longer does anything");
    }

    @Test
    void membersGetAShortMenuAndTheDescriptionsAreSetOnce() {
        telegram.awaitThat(() -> telegram.calls("setMy").size() == 12);
        for (StandIn.Call menu : telegram.calls("setMyCommands")) {
            List<String> commands = menu.body().findValuesAsText("command");
            assertThat(commands).contains("roll", "help");
            assertThat(menu.body().has("scope") ? commands.contains("settings") : commands.size() <= 10)
                    .isTrue();
        }
        assertThat(telegram.calls("setMyDescription"))
                .extracting(call -> call.body().path("language_code").asText())
                .containsExactlyInAnyOrder("", "sv", "da");
        halt();
        restart(Map.of());
        telegram.awaitThat(() -> telegram.calls("getMy").size() == 12);
        say(1, "/privacy", "stores");
        assertThat(telegram.calls("setMyDescription")).hasSize(3);
    }

    @Test
    void aCardIsAPhotoWhoseCaptionUndoReplaces() {
        Message card = say(1, "/bowl " + GAME, "167");
        assertThat(card.file()).isEqualTo("card.png");
        tap(1, card, "Undo");
        assertThat(telegram.awaitMessage("took this result back").id()).isEqualTo(card.id());
        say(1, "/bowl 187", "187");
        say(FakeTelegram.ADMIN, "/export", "games.csv");
        telegram.awaitThat(() -> telegram.calls("document").size() == 2);
    }

    @Test
    void fourBusyPlayersGetEveryToastAndNoFloodWarning() {
        IntStream.range(0, 400).forEach(press -> dice(1));
        Message board = say(1, "/new pig", "Pig");
        LongStream.of(2, 3, 4).forEach(user -> tap(user, board, "Join"));
        for (int beat = 0; beat < 86; beat++) {
            pass(Duration.ofMillis(700));
            assertThat(LongStream.of(1, 2, 3, 4)
                            .mapToObj(user -> telegram.press(user, board, board.button("Roll")))
                            .toList()
                            .stream()
                            .map(telegram::awaitToast))
                    .allMatch(toast -> toast.contains("threw a 1"));
        }
        telegram.say(GROUP, 2, "/rules");
        // Whichever of the rules and the board goes second must wait its turn, so the clock has to run.
        telegram.awaitThat(() -> {
            pass(Duration.ofMillis(100));
            return telegram.messages().get(0).text().contains("round 87")
                    && telegram.messages().stream().anyMatch(sent -> sent.text().contains("Throw one die"));
        });
        assertThat(telegram.awaitMessage("round 87").text()).contains("User4 threw a 1", "Before: User3 💥 · User2 💥");
        assertThat(telegram.floods()).isZero();
        assertThat(telegram.calls("editmessagetext").size()).isBetween(10, 22);
    }

    @Test
    void a429IsObeyedAndDelaysNoOtherChat() {
        telegram.failNext(
                "sendmessage",
                429,
                "{\"ok\":false,\"error_code\":429,\"description\":\"Too Many Requests\",\"parameters\":{\"retry_after\":30}}");
        telegram.say(GROUP, 1, "/new");
        telegram.awaitThat(() -> log.stream().anyMatch(line -> line.contains("429 Too Many Requests")));
        send(telegram.message(-200, 1, "/bowl 187"), "187");
        assertThat(telegram.calls("sendmessage")).hasSize(2);
        pass(Duration.ofSeconds(25));
        assertThat(telegram.awaitMessage("Dice100").channel()).isEqualTo("" + GROUP);
    }

    @Test
    void topicsHaveTheirOwnGamesButAReplyThreadIsNoTopic() {
        Message pig = send(inThread(7, true, "/new pig"), "Pig");
        assertThat(pig.raw().get("message_thread_id").asInt()).isEqualTo(7);
        assertThat(send(inThread(8, false, "/new pick"), "Pick").raw().has("message_thread_id"))
                .isFalse();
        say(1, "/status", "Pick");
        telegram.delete(pig);
        tap(2, pig, "Join");
        assertThat(telegram.awaitMessage("User2 joined"))
                .matches(board -> board.id() != pig.id()
                        && board.raw().get("message_thread_id").asInt() == 7);
    }

    @Test
    void aBuriedBoardIsPostedAgainAndAnUnchangedOneIsLeft() {
        Message board = say(1, "/new", "Dice100");
        telegram.failNext(
                "editmessagetext",
                400,
                "{\"ok\":false,\"error_code\":400,\"description\":\"Bad Request: message is not modified\"}");
        tap(2, board, "Join");
        telegram.awaitThat(() -> !telegram.calls("editmessagetext").isEmpty());
        IntStream.range(0, 8).forEach(line -> telegram.say(GROUP, 5, "chatter"));
        tap(3, board, "Join");
        assertThat(telegram.awaitMessage("User3 joined").id()).isNotEqualTo(board.id());
        telegram.awaitThat(() -> telegram.messages().size() == 1);
        assertThat(telegram.calls("sendmessage")).hasSize(2);
    }

    @Test
    void whatIsNotForThisBotGetsSilence() {
        Stream.of("/roll@OtherBot", "/weather", "hello /roll", "/", "/start@PipsBot pips")
                .forEach(text -> telegram.say(GROUP, 1, text));
        telegram.push("edited_message", telegram.message(GROUP, 1, "/roll"));
        telegram.push("message", telegram.message(GROUP, 1, "/roll").put("forward_origin", "elsewhere"));
        assertThat(say(1, "/rol@PipsBot", "Did you mean /roll?").raw().has("reply_to_message_id"))
                .isTrue();
        assertThat(telegram.messages()).hasSize(1);
    }

    @Test
    void anAnonymousAdminAdministersButIsNotScored() {
        UnaryOperator<ObjectNode> anonymous = message -> message.set("sender_chat", message.get("chat"));
        send(anonymous.apply(telegram.message(GROUP, 1087968824, "/bowl 187")), "Not recorded");
        send(anonymous.apply(telegram.message(GROUP, 1087968824, "/settings game pig")), "Saved");
        say(1, "/settings game pick", "Only an admin");
        say(FakeTelegram.ADMIN, "/settings game twos", "Saved");
        assertThat(count("bowling_games")).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anUpgradeToASupergroupKeepsGamesAndResults(boolean announced) {
        say(1, "/bowl 187", "187");
        say(1, "/new pig", "Pig");
        if (announced) {
            telegram.push("message", telegram.message(-200, 1, "").put("migrate_from_chat_id", GROUP));
        } else {
            telegram.failNext(
                    "sendmessage",
                    400,
                    "{\"ok\":false,\"error_code\":400,\"description\":\"Bad Request: upgraded\",\"parameters\":{\"migrate_to_chat_id\":-200}}");
            assertThat(say(1, "/status", "Pig").channel()).isEqualTo("-200");
            telegram.awaitThat(() -> count("games WHERE server = 'telegram:-200'") == 1);
        }
        send(telegram.message(-200, 2, "/join"), "User2 joined");
        send(telegram.message(-200, 2, "/top"), "187");
    }

    @Test
    void pollingSurvivesEverythingAndLogsEachCauseOnce() {
        Stream.of("{'message_id':'?'}", "{'chat':7}").forEach(broken -> telegram.push("message", broken));
        say(1, "/bowl 101", "101");
        telegram.awaitThat(telegram::ready);
        telegram.restartUpdateIds();
        say(1, "/bowl 102", "102");
        telegram.awaitThat(telegram::ready);
        IntStream.range(0, 2)
                .forEach(again -> telegram.failNext(
                        "getupdates", 409, "{\"ok\":false,\"error_code\":409,\"description\":\"Conflict\"}"));
        telegram.breakPoll();
        say(1, "/bowl 103", "103");
        assertThat(Stream.of("could not be read", "409", "Polling Telegram failed")
                        .map(cause -> log.stream()
                                .filter(line -> line.contains(cause))
                                .count()))
                .containsOnly(1L);
        assertThat(log).noneMatch(line -> line.contains(FakeTelegram.TOKEN));
    }

    @Test
    void aBacklogIsNotRateLimitedButAFloodIs() {
        halt();
        IntStream.range(100, 105).forEach(pins -> telegram.say(1, 1, "/bowl " + pins));
        restart(Map.of("PIPS_COMMANDS_PER_MINUTE", "2"));
        telegram.awaitThat(() -> count("bowling_games") == 5);

        IntStream.range(110, 113).forEach(pins -> telegram.say(1, 1, "/bowl " + pins));
        telegram.awaitMessage("Slow down");
        IntStream.range(120, 140).forEach(pins -> telegram.say(1, 1, "/bowl " + pins));
        send(telegram.message(2, 2, "/hold"), "No dice game");
        assertThat(count("bowling_games")).isEqualTo(7);
        assertThat(telegram.messages())
                .filteredOn(message -> message.text().contains("Slow down"))
                .hasSize(1);
    }

    @Test
    void aSheetComesAsACaptionOrAReplyInEitherDirection() {
        String sheet = "name,score\nAnn,150\n";
        ObjectNode file = telegram.withFile(telegram.message(GROUP, FakeTelegram.ADMIN, ""), sheet);
        send(telegram.withFile(telegram.message(GROUP, FakeTelegram.ADMIN, "/import"), sheet), "Ready to import");
        send(telegram.message(GROUP, FakeTelegram.ADMIN, "/import").set("reply_to_message", file), "Ready to import");
        String prompt = say(FakeTelegram.ADMIN, "/import", "as a reply").text();
        send(
                telegram.withFile(telegram.message(GROUP, FakeTelegram.ADMIN, ""), sheet)
                        .set("reply_to_message", telegram.message(GROUP, 42, prompt)),
                "Ready to import");
        Message preview = send(
                telegram.withFile(telegram.message(GROUP, FakeTelegram.ADMIN, ""), sheet)
                        .set("reply_to_message", telegram.message(GROUP, FakeTelegram.ADMIN, "/import")),
                "Ready to import");
        assertThat(tap(1, preview, "Confirm")).startsWith("Only an admin");
        assertThat(tap(FakeTelegram.ADMIN, preview, "Confirm")).contains("Imported 1 game");
    }

    @Test
    void anUpdateParkedByAnEarlierProcessIsTakenUp() {
        halt();
        try (Handle handle = database()) {
            handle.execute(
                    "INSERT INTO inbox (owner, event) VALUES ('telegram:42', ?)",
                    "{\"update_id\":5,\"message\":" + telegram.message(GROUP, 1, "/bowl 187") + "}");
        }
        restart(Map.of());
        telegram.awaitMessage("187");
        telegram.awaitThat(() -> count("inbox") == 0);
    }

    @Test
    void namesAndMentionsStayText() {
        ObjectNode message = telegram.message(GROUP, 1, "/lane Bo Berg, a @victim</pre><b>&");
        message.putArray("entities")
                .addObject()
                .put("type", "text_mention")
                .put("offset", 6)
                .put("length", 7)
                .putObject("user")
                .put("id", 2)
                .put("first_name", "@bo<i>");
        assertThat(send(message, "Lane").text())
                .contains("a @victim&lt;/pr…", "<code>@bo</code><b>&lt;i&gt;</b> is up");
        assertThat(count("players WHERE player = '2'")).isOne();
    }

    @Test
    void theBotSaysHelloOnceAndStartsTheCountdownWhenRemoved() {
        String change =
                "{'chat':{'id':-100},'from':{'id':1},'old_chat_member':{'status':'%s'},'new_chat_member':{'status':'%s'}}";
        telegram.push("my_chat_member", change.formatted("left", "member"));
        ObjectNode added = telegram.message(GROUP, 1, "");
        added.putArray("new_chat_members").addObject().put("id", 42);
        telegram.push("message", added);
        assertThat(tap(1, telegram.awaitMessage("Pick something"), "Dice100")).contains("User1 throws first");
        telegram.awaitMessage("who's in?");
        assertThat(telegram.messages()).hasSize(2);
        telegram.push("my_chat_member", change.formatted("member", "kicked"));
        telegram.awaitThat(() -> count("servers WHERE removed_at IS NOT NULL") == 1);
    }

    @Test
    void aPressBehindSlowWorkIsAnsweredInTimeAndExplainedLater() {
        dice(2, 3, 4, 5, 6);
        Message board = say(1, "/roll", "Dice100");
        try (Handle other = database()) {
            other.execute("BEGIN IMMEDIATE");
            List<String> presses;
            // The stand-in's lock keeps them in one poll. In a later one, the last press would have nothing to wait
            // behind.
            synchronized (telegram) {
                presses = List.of(
                        telegram.press(3, board, board.button("Join")),
                        telegram.press(4, board, board.button("Join")),
                        telegram.press(5, board, board.button("Join")),
                        telegram.press(2, board, board.button("Hold")));
            }
            assertThat(telegram.awaitToast(presses.get(3))).isEmpty();
            other.execute("ROLLBACK");
        }
        awaitPaced(telegram, "User5 joined");
        assertThat(awaitPaced(telegram, "You are not in this game").id()).isNotEqualTo(board.id());
    }

    @Test
    void fourPlayersFinishYatzyInsideTheFloodLimits() {
        Message board = say(1, "/new yatzy", "Yatzy");
        LongStream.of(2, 3, 4).forEach(user -> tap(user, board, "Join"));
        for (int turn = 0; turn < 60; turn++) {
            long user = turn % 4 + 1L;
            dice(1, 2, 3, 4, 6, 5, 5, 5, 5);
            assertThat(quickTap(user, board.button("Roll"), board)).contains("1️⃣ 2️⃣ 3️⃣ 4️⃣ 6️⃣");
            assertThat(quickTap(
                            user, current("1️⃣ 2️⃣ 3️⃣ 4️⃣ 6️⃣", user).buttons().get("6️⃣"), board))
                    .contains("4️⃣ [6️⃣]", "Kept: 6");
            assertThat(quickTap(user, board.button("Roll"), board)).contains("5️⃣ 5️⃣ 5️⃣ 5️⃣ [6️⃣]");
            Message thrown = current("5️⃣ 5️⃣ 5️⃣ 5️⃣ [6️⃣]", user);
            if (firstBox(thrown).isEmpty()) {
                quickTap(user, thrown.button("Strike a box"), board);
                thrown = current("to strike out", user);
            }
            String box = firstBox(thrown).orElseThrow();
            assertThat(quickTap(user, box, board)).contains("User" + user + " ");
        }
        pass(Duration.ofSeconds(5));
        telegram.awaitMessage("share the win");
        assertThat(telegram.floods()).isZero();
    }

    private String quickTap(long user, String data, Message board) {
        pass(Duration.ofMillis(600));
        return telegram.awaitToast(telegram.press(user, board, data));
    }

    private static Optional<String> firstBox(Message board) {
        return board.buttons().values().stream()
                .filter(data -> data.startsWith("score"))
                .findFirst();
    }

    /** Lets time pass until the board shows this to this player. */
    private Message current(String text, long user) {
        return telegram.await(() -> {
            pass(Duration.ofSeconds(2));
            return telegram.messages().stream()
                    .filter(message ->
                            message.text().contains(text) && message.text().contains("User" + user + "</b>, "))
                    .findFirst();
        });
    }

    @Test
    void theDailyRoundIsPlayedInThePlayersOwnChatAndItsLineGoesToTheGroup() {
        say(FakeTelegram.ADMIN, "/settings daily dice100", "Saved");
        Message shared = say(1, "/daily", "Daily");
        telegram.follow(2, telegram.press(2, shared, shared.button("Play")));
        Message own = telegram.awaitMessage("Turn 1 of 10");
        assertThat(own.channel()).isEqualTo("2");
        for (int press = 0; press < 300 && !tap(2, own, "Roll").contains("played today"); press++) {
            assertThat(telegram.messages())
                    .filteredOn(message -> message.channel().equals("2"))
                    .hasSize(1);
        }
        assertThat(telegram.awaitMessage("sealed as").text()).contains("<b>User2</b> 0");
        telegram.awaitThat(() -> telegram.messages().size() == 3);
    }

    @Test
    void theBellIsSetByAnAlertAndMentionsThoseWhoAskedForIt() {
        assertThat(tap(2, say(1, "/new", "Dice100"), "Bell")).contains("I will mention you");
        assertThat(say(1, "/new pig", "has opened a table").text())
                .contains("tg://user?id=2")
                .doesNotContain("id=1");
    }

    @Test
    void aLeaveCostsTheGroupNoEditOfItsOwn() {
        say(1, "/lane", "is up");
        Message card = say(1, "/ball 8", "2 pins standing");
        assertThat(tap(1, card, "7-10")).contains("s8{7-10}");
        tap(2, card, "/");
        telegram.awaitMessage("Bedposts made");
        assertThat(telegram.calls("editmessagetext")).hasSize(1);
    }

    @Test
    void aGameOfTurnsIsPlayedOnOwnBoardsThatOutlastARestart() {
        Message lobby = say(1, "/new yatzy", "Yatzy");
        for (long user : List.of(1L, 2L)) {
            pass(Duration.ofSeconds(7));
            telegram.follow(user, telegram.press(user, lobby, lobby.button("Own board")));
            ownBoard(user, "who's in");
        }
        tap(1, ownBoard(1, "who's in"), "Roll");
        pass(Duration.ofSeconds(7));
        telegram.awaitThat(() -> telegram.messages().stream()
                        .filter(message -> message.text().contains("2 throws left"))
                        .count()
                == 3);
        halt();
        restart(Map.of());
        tap(1, ownBoard(1, "2 throws left"), "Roll");
        Message watched = ownBoard(2, "1 throw left");
        Message own = ownBoard(1, "1 throw left");
        assertThat(telegram.messages())
                .filteredOn(message -> message.channel().equals("" + GROUP))
                .singleElement()
                .matches(group -> group.text().contains("2 throws left"));
        tap(1, own, "Chance");
        assertThat(ownBoard(2, "your turn")).matches(called -> called.id() > watched.id() && called.has("Roll"));
    }

    private Message ownBoard(long user, String text) {
        return telegram.await(() -> {
            pass(Duration.ofMillis(100));
            return telegram.messages().stream()
                    .filter(message -> message.channel().equals("" + user)
                            && message.text().contains(text))
                    .reduce((older, newer) -> newer);
        });
    }

    @Test
    void someoneWhoHasBlockedTheBotIsToldHowToGetTheirBoard() {
        Message shared = say(1, "/daily", "Daily");
        telegram.block(2);
        assertThat(tap(2, shared, "Play")).contains("Restart if you have blocked me");
        pass(Duration.ofSeconds(7));
        telegram.follow(2, telegram.press(2, shared, shared.button("Play")));
        assertThat(telegram.awaitMessage("1 of 6").channel()).isEqualTo("2");
    }

    @Test
    void someoneWhoLeavesTheGroupLosesTheirBoard() {
        Message shared = say(1, "/daily", "Daily");
        telegram.follow(2, telegram.press(2, shared, shared.button("Play")));
        Message own = telegram.awaitMessage("1 of 6");
        ObjectNode left = telegram.message(GROUP, 2, "");
        telegram.push("message", left.set("left_chat_member", left.get("from")));
        telegram.awaitThat(() -> count("private_boards") == 0);
        assertThat(tap(2, own, "Roll")).contains("you have left its group");
    }

    @Test
    void twelvePeoplePlayYatzyAtOnceInTheirOwnChatsAndLoseNoMove() {
        Message group = say(1, "/new yatzy together", "all at once");
        List<Long> players = LongStream.rangeClosed(1, 12).boxed().toList();
        players.forEach(user -> telegram.follow(user, telegram.press(user, group, group.button("Play"))));
        for (String move : List.of("Roll", "Chance")) {
            pass(Duration.ofSeconds(2));
            telegram.awaitThat(() ->
                    telegram.messages().stream().filter(own -> own.has(move)).count() == players.size());
            pass(Duration.ofSeconds(2));
            telegram.messages().stream()
                    .filter(own -> own.has(move))
                    .forEach(own -> telegram.press(Long.parseLong(own.channel()), own, own.button(move)));
        }
        telegram.awaitThat(() -> {
            pass(Duration.ofMillis(500));
            return telegram.messages().get(0).text().split("1/15", -1).length == players.size() + 1;
        });
        assertThat(telegram.messages())
                .filteredOn(message -> message.channel().equals("" + GROUP))
                .hasSize(1);
        assertThat(telegram.floods()).isZero();
    }

    private void beginDailyRounds(long... users) {
        Message shared = say(1, "/daily", "Daily");
        for (long user : users) {
            pass(Duration.ofSeconds(2));
            telegram.follow(user, telegram.press(user, shared, shared.button("Play")));
            Predicate<Message> todays = own -> own.channel().equals("" + user)
                    && own.text().contains(LocalDate.now(clock).toString());
            telegram.awaitThat(() -> {
                pass(Duration.ofMillis(100));
                return telegram.messages().stream().anyMatch(todays);
            });
            tap(user, telegram.messages().stream().filter(todays).findFirst().orElseThrow(), "Roll");
        }
    }

    @Test
    void theMorningPostComesOnceAndAgainTheDayAfterARefusal() {
        say(FakeTelegram.ADMIN, "/settings daily dice100", "Saved");
        beginDailyRounds(1, 2);
        pass(Duration.ofHours(15));
        assertThat(telegram.awaitMessage("Yesterday"))
                .matches(post ->
                        post.has("Play") && post.has("Stop") && !post.text().contains("tg://user"));

        beginDailyRounds(1, 2);
        telegram.failNext(
                "sendmessage",
                400,
                "{\"ok\":false,\"error_code\":400,\"description\":\"Bad Request: not enough rights to send text messages to the chat\"}");
        pass(Duration.ofDays(1));
        telegram.awaitThat(() -> count("settings WHERE name = 'morning'") == 1);
        say(1, "/settings", "the chat refused my last post");

        beginDailyRounds(1, 2);
        pass(Duration.ofDays(1));
        telegram.awaitMessage("streak: 3 days");
    }

    @Test
    void aRecapBehindA429IsStillDueAfterARestart() {
        say(FakeTelegram.ADMIN, "/settings recap here", "Saved");
        say(1, "/bowl 187", "187");
        telegram.awaitThat(() -> count("recaps") == 1);
        telegram.failNext(
                "sendphoto",
                429,
                "{\"ok\":false,\"error_code\":429,\"description\":\"Too Many Requests\",\"parameters\":{\"retry_after\":600}}");
        pass(Duration.ofDays(5));
        telegram.awaitThat(() -> log.stream().anyMatch(line -> line.contains("429 Too Many Requests")));
        halt();
        assertThat(telegram.messages()).hasSize(2);
        restart(Map.of());
        telegram.awaitThat(() -> telegram.messages().size() == 3);
    }

    @Test
    void someoneWhoLeavesALargeGroupUnannouncedLosesTheirBoardToo() {
        Message shared = say(1, "/daily", "Daily");
        telegram.follow(2, telegram.press(2, shared, shared.button("Play")));
        Message own = telegram.awaitMessage("1 of 6");
        pass(Duration.ofMinutes(2));
        assertThat(List.of(tap(2, own, "Roll"), tap(2, own, "Roll")))
                .noneMatch(toast -> toast.contains("left its group"));
        assertThat(telegram.calls("getChatMember")).hasSize(1);

        telegram.leaveQuietly(2);
        pass(Duration.ofMinutes(2));
        assertThat(tap(2, own, "Roll")).contains("you have left its group");
    }

    @Test
    void aServerThatIsErasedForHavingRemovedTheBotIsLogged() {
        say(1, "/bowl 187", "187");
        telegram.push(
                "my_chat_member",
                "{'chat':{'id':-100},'from':{'id':1},'old_chat_member':{'status':'member'},'new_chat_member':{'status':'kicked'}}");
        telegram.awaitThat(() -> count("servers WHERE removed_at IS NOT NULL") == 1);
        halt();
        pass(Duration.ofDays(31));
        restart(Map.of());
        telegram.awaitThat(() -> log.stream().anyMatch(line -> line.startsWith("Erasing telegram:-100")));
    }
}
