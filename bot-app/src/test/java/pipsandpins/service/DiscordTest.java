package pipsandpins.service;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.standin.FakeDiscord;
import pipsandpins.standin.FakeDiscord.Interaction;
import pipsandpins.standin.FakeDiscord.Where;
import pipsandpins.standin.StandIn.Message;

class DiscordTest extends OnlineTest {
    private static final long GUILD = 100;
    private final FakeDiscord discord = new FakeDiscord(GUILD);
    private Where where = Where.general(GUILD);

    @BeforeEach
    void online() {
        start(Map.of("PIPS_TURN_SECONDS", "120"), discord);
        discord.awaitThat(discord::ready);
    }

    @AfterEach
    void offline() {
        stop();
        discord.close();
        assertThat(discord.violations()).isEmpty();
    }

    private Interaction command(long user, String name, Object... options) {
        return discord.slash(where, user, "User" + user, name, options);
    }

    private Message slash(long user, String name, Object... options) {
        return discord.answer(command(user, name, options));
    }

    private Interaction press(long user, Message message, String label) {
        return discord.press(where, user, "User" + user, message, message.button(label));
    }

    private Message tap(long user, Message message, String label) {
        pass(Duration.ofSeconds(1));
        return discord.answer(press(user, message, label));
    }

    private static List<String> pinged(Message message) {
        assertThat(message.raw().path("allowed_mentions").get("parse")).isEmpty();
        return message.raw()
                .path("allowed_mentions")
                .path("users")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    @Test
    void aWholeGameIsPlayedOnOneBoardThatMentionsOnlyWhoseTurnBegins() {
        dice(4, 6, 6);
        Message board = slash(1, "new", "game", "pig", "goal", 10);
        tap(2, board, "Join");
        Message thrown = tap(1, board, "Roll");
        assertThat(pinged(thrown)).isEmpty();
        assertThat(tap(3, thrown, "Hold")).matches(Message::hidden);
        assertThat(pinged(tap(1, thrown, "Hold"))).containsExactly("2");
        tap(2, board, "Roll");
        Message last = tap(2, board, "Roll");
        assertThat(last)
                .matches(message -> message.id() == board.id() && message.text().contains("**User2** wins with 12"));
        assertThat(tap(1, last, "Again").id()).isNotEqualTo(board.id());
        assertThat(discord.answer(discord.press(where, 1, "Ann", board, "gibberish")))
                .matches(Message::hidden);
    }

    @Test
    void commandsAreRegisteredFromTheirDeclarationsWithNoPrivilegedIntent() {
        Map<String, JsonNode> commands = discord.calls("PUT")
                .get(0)
                .body()
                .get("list")
                .valueStream()
                .collect(Collectors.toMap(command -> command.get("name").asText(), command -> command));
        assertThat(commands).containsKeys("roll", "leaderboard", "top");
        assertThat(commands.get("new").get("description_localizations").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("sv-SE", "da");
        assertThat(commands.get("new").at("/options/2/max_value").asInt()).isEqualTo(250);
        assertThat(commands.get("import").get("default_member_permissions").asText())
                .isEqualTo("32");
        assertThat(commands.get("roll").at("/name_localizations/sv-SE").asText())
                .isEqualTo("kasta");
        assertThat(commands.get("new")
                        .at("/options/0/choices/1/name_localizations/sv-SE")
                        .asText())
                .isEqualTo("Gris");
        assertThat(commands.get("roll").get("integration_types"))
                .as("a new app's")
                .hasSize(1);
        assertThat(discord.identifies().get(0).get("intents").asInt())
                .as("only GUILDS")
                .isOne();
    }

    @Test
    void simultaneousPressesCountOnce() {
        dice(5, 6);
        Message board = slash(1, "new", "game", "pig");
        assertThat(Stream.of(
                                press(2, board, "Join"),
                                press(2, board, "Join"),
                                press(1, board, "Roll"),
                                press(1, board, "Roll"))
                        .map(discord::answer))
                .extracting(Message::hidden)
                .containsExactly(false, true, false, true);
        assertThat(slash(1, "status").text()).contains("**5** at stake").containsOnlyOnce("User2");
    }

    @Test
    void slowWorkIsDeferredAndAPrivateAnswerStaysPrivate() {
        Message board = slash(1, "new");
        List<Interaction> slow;
        try (Handle other = database()) {
            other.execute("BEGIN IMMEDIATE");
            slow = List.of(press(2, board, "Join"), command(1, "bowl", "throws", GAME), command(3, "hold"));
            assertThat(slow.stream().map(discord::acknowledgement)).containsExactly(6, 5, 5);
            other.execute("ROLLBACK");
        }
        assertThat(discord.answer(slow.get(0)).id()).isEqualTo(board.id());
        assertThat(discord.answer(slow.get(1))).matches(card -> card.file().equals("card.png") && !card.hidden());
        assertThat(discord.answer(slow.get(2))).matches(Message::hidden);
    }

    @Test
    void threadsAndDirectMessagesHaveTheirOwnGames() {
        dice(2, 2, 2, 2, 2, 3, 3, 3, 3, 3);
        slash(1, "new", "game", "pig");
        where = Where.thread(GUILD);
        assertThat(tap(1, slash(1, "new", "game", "pick"), "Roll").text()).contains("Pick", "User1 has");
        where = new Where(0, 777);
        assertThat(tap(1, slash(1, "new"), "Roll").text()).contains("Dice100", "User1 has");
        assertThat(slash(1, "settings", "name", "game", "value", "pig").text()).contains("Saved");
    }

    @Test
    void aDroppedGatewayResumesAndAServerErrorIsRetried() {
        Message board = slash(1, "new");
        discord.dropGateway();
        discord.failNext("/callback", 500, "{}");
        assertThat(tap(2, board, "Join").text()).contains("User2 joined");
        assertThat(List.of(discord.resumes(), discord.identifies().size())).containsExactly(1, 1);
    }

    @Test
    void aDeletedOrBuriedBoardIsPostedAgain() {
        Message first = slash(1, "new");
        discord.delete(first);
        Message second = tap(2, first, "Join");
        assertThat(second.id()).isNotEqualTo(first.id());
        IntStream.range(150, 155).forEach(pins -> slash(1, "bowl", "throws", "" + pins));
        assertThat(tap(3, second, "Join").id()).isNotEqualTo(second.id());
    }

    @Test
    void timersPostWithoutATokenAndPassTheTurnWhereTheyMayNot() {
        for (Where channel : List.of(Where.thread(GUILD), Where.noPosting(GUILD))) {
            where = channel;
            assertThat(slash(1, "new").text().contains("**Send Messages**"))
                    .isEqualTo(channel.equals(Where.noPosting(GUILD)));
            slash(2, "join");
            dice(2, 2, 2, 2, 2);
            slash(1, "roll");
        }
        pass(Duration.ofMinutes(20));
        assertThat(pinged(discord.awaitMessage("60 seconds left"))).containsExactly("1");
        assertThat(pinged(discord.awaitMessage("ran out of time"))).containsExactly("2");
        discord.awaitThat(() -> count("games WHERE state LIKE '%TIMED_OUT%'") == 2);
        assertThat(discord.calls("/channels/"))
                .allMatch(
                        call -> call.route().contains("/" + Where.thread(GUILD).channel() + "/"));
    }

    @Test
    void withoutAttachFilesTheCardIsTextAndSaysWhy() {
        where = Where.noFiles(GUILD);
        assertThat(slash(1, "bowl", "throws", GAME))
                .matches(card -> card.file().isEmpty())
                .extracting(Message::text)
                .asString()
                .contains("Attach Files", "│ X81");
    }

    @Test
    void aSheetIsImportedByAnAdmin() {
        Message preview = slash(
                FakeDiscord.ADMIN,
                "import",
                "file",
                "name,score\n"
                        + IntStream.range(0, 1000)
                                .mapToObj(i -> "*_".repeat(20) + i + ",150\n")
                                .collect(joining()));
        assertThat(tap(1, preview, "Confirm").text()).startsWith("Only an admin");
        assertThat(tap(FakeDiscord.ADMIN, preview, "Confirm").text()).contains("Imported 1000 games");
        assertThat(slash(1, "top", "game", "bowling").text()).contains("Page 1 of 100");
    }

    @Test
    void twelveHostileNamesPingNobodyAndFitOneMessage() {
        List<String> names = Stream.concat(
                        Stream.of("@everyone <@1>", "``` [a](https://b)", "\u202e# 山田😀"),
                        Stream.generate(() -> "*_".repeat(16)).limit(9))
                .toList();
        discord.answer(discord.slash(where, 1, names.get(0), "new", "game", "twos", "goal", 10));
        IntStream.range(1, 12).forEach(i -> discord.answer(discord.slash(where, i + 1, names.get(i), "join")));
        List<Message> boards = IntStream.range(0, 12)
                .mapToObj(i -> {
                    dice(2, 3, 3, 3, 3, 3, 2, 3, 3, 3, 3, 4, 4, 4, 4);
                    return discord.answer(discord.slash(where, i + 1, names.get(i), "roll"));
                })
                .toList();
        assertThat(boards.stream().limit(3).map(Message::text).collect(joining()))
                .contains("\\@everyone \\<@1>", "\\`\\`\\` \\[a](https\\://b)", "ˋˋˋ")
                .doesNotContain("\u202e");
        assertThat(boards).allSatisfy(board -> assertThat(pinged(board)).hasSizeLessThan(2));
        assertThat(boards.get(11).text()).hasSizeLessThanOrEqualTo(4000).contains("share the win with 16!");
    }

    @Test
    void anOutageIsNoRemovalAndANewServerIsGreeted() {
        slash(1, "bowl", "throws", "187");
        discord.removeGuild(GUILD, true);
        discord.addGuild(200);
        assertThat(discord.awaitMessage("Pick something"))
                .matches(hello -> hello.channel().equals("201") && hello.has("Yatzy"));
        discord.removeGuild(200, false);
        discord.awaitThat(() -> count("servers WHERE removed_at IS NOT NULL") > 0);
        assertThat(count("servers WHERE removed_at IS NULL AND server = 'discord:100'"))
                .isOne();
    }

    @Test
    void yatzysBoxesAreChosenFromASelect() {
        dice(3, 3, 3, 6, 6);
        Message board = tap(1, slash(1, "new", "game", "yatzy"), "Roll");
        assertThat(board.raw().findValuesAsText("placeholder"))
                .singleElement()
                .asString()
                .startsWith("Fill a box: ");
        assertThat(tap(1, board, "Strike a box").buttons()).containsKeys("Ones", "Yatzy", "Back");
        assertThat(tap(1, board, "More").buttons()).containsKeys("Pause", "Leave");
        assertThat(tap(1, board, "Sheet"))
                .matches(sheet -> sheet.hidden() && sheet.file().equals("sheet.png"));
        assertThat(tap(1, board, "Full house 21").text()).contains("21 in Full house");
    }

    @Test
    void withCommandsButNoBotInTheServerItWorksAndItsDataStays() {
        where = Where.general(900);
        assertThat(tap(2, slash(1, "new"), "Join").text()).contains("User2 joined");
        assertThat(slash(1, "settings", "name", "game", "value", "pig").text()).startsWith("Only an admin");
        assertThat(slash(FakeDiscord.ADMIN, "settings", "name", "game", "value", "pig")
                        .text())
                .contains("Saved");
        try (Handle handle = database()) {
            handle.execute("INSERT INTO servers (server) VALUES ('discord:800')");
        }
        stop();
        start(Map.of(), discord);
        discord.awaitThat(() -> count("servers WHERE removed_at IS NOT NULL") > 0);
        assertThat(count("servers WHERE removed_at IS NULL AND server = 'discord:900'"))
                .isOne();
    }

    @Test
    void aPrivateThreadGetsItsRemindersEvenAfterARestart() {
        where = Where.privateThread(GUILD);
        tap(2, slash(1, "new"), "Join");
        stop();
        start(Map.of("PIPS_TURN_SECONDS", "120"), discord);
        discord.awaitThat(() -> {
            pass(Duration.ofSeconds(1));
            return discord.messages().stream()
                    .anyMatch(message -> message.text().contains("60 seconds left"));
        });
        assertThat(discord.awaitMessage("60 seconds left").channel()).isEqualTo("" + where.channel());
    }

    @Test
    void aDeletedSpinnerLosesNoReply() {
        List<Interaction> slow;
        try (Handle other = database()) {
            other.execute("BEGIN IMMEDIATE");
            slow = List.of(command(1, "bowl", "throws", "187"), command(3, "hold"));
            slow.forEach(discord::acknowledgement);
            slow.forEach(discord::deleteSpinner);
            other.execute("ROLLBACK");
        }
        assertThat(discord.answer(slow.get(0)).text()).contains("187");
        assertThat(discord.answer(slow.get(1))).matches(Message::hidden);
    }

    @Test
    void commandsThatDiscordRefusesAreIllHealthAndNotSentForEver() {
        stop();
        StatusClient status = StatusClient.onAFreePort();
        discord.failNext("/commands", 400, "{\"message\":\"Invalid Form Body\",\"code\":50035}");
        start(Map.of("PIPS_HTTP_PORT", "" + status.port()), discord);

        discord.awaitThat(() -> log.stream().anyMatch(line -> line.contains("slash commands")));

        assertThat(log)
                .anyMatch(line -> line.contains("refused the slash commands") && line.contains("tick Guild Install"))
                .noneMatch(line -> line.contains("try again"));
        assertThat(slash(1, "new").text()).as("it is connected").contains("Dice100");
        assertThat(status.get("/health")).startsWith("503").contains("\"discord\":\"down\"");
    }

    @Test
    void onceUserInstallIsTickedTheCommandsAreOfferedThereToo() {
        stop();
        discord.allowUserInstall();
        start(Map.of(), discord);

        discord.awaitThat(() -> discord.calls("PUT").size() == 2);

        assertThat(discord.calls("PUT").get(1).body().get("list")).allSatisfy(command -> {
            assertThat(command.get("integration_types")).hasSize(2);
            assertThat(command.get("contexts")).hasSize(3);
        });
    }

    @Test
    void aFloodIsStillAnsweredInPrivate() {
        stop();
        start(Map.of("PIPS_COMMANDS_PER_MINUTE", "1"), discord);
        discord.awaitThat(() -> discord.calls("PUT").size() == 2);
        slash(1, "new");
        assertThat(List.of(slash(1, "new"), slash(1, "new")))
                .allMatch(answer -> answer.hidden() && answer.text().startsWith("Slow down"));
    }

    @Test
    void diceAreEmojisThatAreUploadedOnceAndMadeAgainIfDeleted() {
        discord.awaitThat(() -> discord.emojis() == 25);
        stop();
        start(Map.of(), discord);
        discord.awaitThat(() -> discord.calls("PUT").size() == 2
                && discord.calls("GET /api/v10/applications").size() == 2);
        dice(2, 3, 4, 5, 6);
        slash(1, "new", "game", "yatzy");
        slash(1, "roll");
        Message board = discord.await(() ->
                Optional.of(slash(1, "status")).filter(shown -> shown.text().contains("<:die_2:")));
        assertThat(discord.calls("POST /api/v10/applications")).hasSize(25);
        discord.deleteEmojis();
        assertThat(tap(1, board, "die_3").text()).contains("2️⃣ [3️⃣] 4️⃣");
        discord.awaitThat(() -> discord.emojis() == 25);
    }

    @Test
    void aClassicBoardConvertsAtItsNextPressAndANewBoardRetiresTheOld() {
        String join = slash(1, "new").button("Join");
        Message classic = discord.classic(where, "Join", join);
        Message converted = tap(2, classic, "Join");
        assertThat(converted.id()).isEqualTo(classic.id());
        assertThat(converted.text()).startsWith("## 🎲 Dice100").contains("\n-# Fair dice");
        Message newest = slash(1, "status");
        discord.awaitThat(() -> discord.messages().equals(List.of(newest)));
    }

    @Test
    void optionsAutocomplete() {
        slash(1, "bowl", "throws", "150", "for", "Aunt May");
        assertThat(discord.complete(where, 1, "stats", "player", "may")).containsExactly("Aunt May");
    }

    @Test
    void aGroupDmKeepsItsOwnResultsAndHasNoTimer() {
        where = Where.groupDm(555);
        assertThat(tap(2, slash(1, "new"), "Join").text()).contains("User2 joined");
        slash(2, "bowl", "throws", "187");
        assertThat(count("games WHERE server = 'discord:555' AND due_at IS NULL"))
                .isOne();
        assertThat(slash(1, "erase").text()).startsWith("Only an admin");
        where = new Where(0, 777);
        assertThat(slash(2, "stats").text()).contains("no results");
    }

    @Test
    void theDailyRoundIsPlayedOnAPrivateBoardAndItsLineIsPublic() {
        slash(FakeDiscord.ADMIN, "settings", "name", "daily", "value", "dice100");
        Message board = slash(1, "daily");
        assertThat(board.hidden()).isTrue();
        for (Message shown = board; shown.has("Roll"); shown = tap(1, board, "Roll")) {
            assertThat(shown.id()).isEqualTo(board.id());
        }
        Message shared = discord.awaitMessage("sealed as");
        assertThat(shared).matches(line -> !line.hidden() && line.text().contains("**User1** 0"));
        assertThat(tap(2, shared, "Play"))
                .matches(own -> own.hidden() && own.text().contains("Turn 1 of 10"));
    }

    @Test
    void theBellPingsOnlyThoseWhoAskedForIt() {
        assertThat(tap(2, slash(1, "new"), "Bell").hidden()).isTrue();
        slash(1, "new", "game", "pig");
        assertThat(pinged(discord.awaitMessage("has opened a table"))).containsExactly("2");
    }

    @Test
    void aPrivateMessageThatIsGoneIsReplacedInPrivate() {
        Message daily = discord.answer(discord.slash(where, 1, "Ann", "daily"));
        discord.delete(daily);
        assertThat(discord.answer(discord.press(where, 1, "Ann", daily, daily.button("Roll")))
                        .hidden())
                .isTrue();
    }

    @Test
    void aBoardThatDiscordForcesPrivateStaysAndSaysWhy() {
        where = Where.general(900);
        Message own = slash(FakeDiscord.MUTED, "new", "game", "pig");
        assertThat(own.hidden()).isTrue();
        assertThat(own.text()).contains("Only you can see this", "**Use External Apps**");

        Message shared = slash(2, "join");
        assertThat(shared.text()).doesNotContain("Only you");
        dice(5, 6);
        assertThat(tap(FakeDiscord.MUTED, own, "Roll").id()).isEqualTo(own.id());
        assertThat(tap(FakeDiscord.MUTED, shared, "Roll"))
                .matches(board -> board.id() == shared.id() && !board.text().contains("Only you"));
        Message copy = slash(FakeDiscord.MUTED, "status");
        Message newest = slash(2, "status");

        discord.awaitThat(() -> discord.messages().stream().noneMatch(message -> message.id() == shared.id()));
        assertThat(discord.messages()).extracting(Message::id).containsExactly(own.id(), copy.id(), newest.id());
        assertThat(discord.calls("DELETE")).hasSize(1);
    }

    @Test
    void anAcknowledgementWhoseAnswerIsLostLeavesOneBoard() {
        slash(1, "new");
        discord.loseNextAnswer("/callback");

        Message board = slash(2, "join");

        discord.awaitThat(() -> discord.messages().equals(List.of(board)));
        assertThat(log).noneMatch(line -> line.contains("Could not answer"));
    }

    @Test
    void aDeferralWhoseAnswerIsLostStillGetsItsReply() {
        Interaction slow;
        try (Handle other = database()) {
            other.execute("BEGIN IMMEDIATE");
            discord.loseNextAnswer("/callback");
            slow = command(1, "new");
            discord.acknowledgement(slow);
            other.execute("ROLLBACK");
        }

        assertThat(discord.answer(slow).text()).contains("Dice100");
    }

    @Test
    void permissionsAreThoseOfTheInteraction() {
        where = Where.voice(GUILD);
        assertThat(slash(1, "new").text()).contains("**Connect**");
        assertThat(slash(FakeDiscord.ADMIN, "settings", "name", "recap", "value", "here")
                        .text())
                .contains("cannot post the recap", "**Connect**");
        where = new Where(0, 777);
        assertThat(slash(1, "settings", "name", "recap", "value", "here").text())
                .contains("never write first");

        where = Where.hidden(GUILD);
        assertThat(slash(1, "new").text()).doesNotContain("permission");
        slash(2, "join");
        pass(Duration.ofSeconds(61));
        assertThat(discord.awaitMessage("60 seconds left").channel()).isEqualTo("" + where.channel());
    }

    @Test
    void yatzyAtOnceIsPlayedOnPrivateBoardsWhileTheGroupsIsEditedInPlace() {
        Message group = slash(1, "new", "game", "yatzy", "pace", "together");
        Message own = tap(2, group, "Play");
        assertThat(own.hidden()).isTrue();
        assertThat(tap(2, tap(2, own, "Roll"), "Chance").id()).isEqualTo(own.id());
        assertThat(discord.awaitMessage("1/15").id()).isEqualTo(group.id());

        stop();
        online();
        Message again = tap(2, group, "Play");
        assertThat(again).matches(board -> board.hidden() && board.text().contains("round 2 of 15"));
        tap(2, again, "Roll");
        slash(2, "score", "box", "ones");
        assertThat(discord.awaitMessage("2/15").id()).isEqualTo(group.id());
        assertThat(discord.messages()).filteredOn(message -> !message.hidden()).hasSize(1);
    }

    @Test
    void theMorningPostMovesDownAsPeopleFinishAndNamesAPermissionThatItLacks() {
        slash(FakeDiscord.ADMIN, "settings", "name", "daily", "value", "dice100");
        LongStream.of(1, 2).forEach(user -> tap(user, slash(user, "daily"), "Roll"));
        pass(Duration.ofHours(15));
        Message post = discord.awaitMessage("Yesterday");
        assertThat(pinged(post)).isEmpty();
        Message own = tap(3, post, "Play");
        while (own.has("Roll")) {
            own = tap(3, own, "Roll");
        }
        Message moved = discord.await(() -> discord.messages().stream()
                .filter(message -> !message.hidden() && message.text().contains("**User3** 0"))
                .findFirst());
        assertThat(moved.id()).isNotEqualTo(post.id());
        assertThat(moved.text()).contains("Yesterday");
        assertThat(pinged(moved)).isEmpty();

        where = Where.noPosting(GUILD);
        LongStream.of(1, 2, 4, 5).forEach(user -> tap(user, slash(user, "daily"), "Roll"));
        pass(Duration.ofDays(1));
        discord.awaitThat(() -> count("settings WHERE name = 'morning'") == 1);
        assertThat(slash(1, "settings").text()).contains("until I get the Send Messages permission");
    }

    @Test
    void theWinnersPictureFollowsTheAnswer() {
        dice(6, 6);
        Message board = slash(1, "new", "game", "pig", "goal", 10);
        tap(1, board, "Roll");
        tap(1, board, "Roll");

        discord.awaitThat(() -> discord.awaitMessage("reached 12").file().equals("winner.png"));
        assertThat(discord.calls("/callback")).noneMatch(call -> call.body().has("file"));
        assertThat(discord.awaitMessage("reached 12")).matches(last -> last.id() == board.id() && last.has("Again"));
    }

    @Test
    void aRefusedPickLeavesTheSelectReadyForTheSameOption() {
        dice(3, 3, 3, 6, 6);
        Message board = tap(1, slash(1, "new", "game", "yatzy"), "Roll");
        Interaction pick = press(2, board, "Full house 21");
        assertThat(discord.acknowledgement(pick)).as("an edit of the board").isEqualTo(7);
        assertThat(discord.answer(pick))
                .matches(refusal -> refusal.hidden() && refusal.text().contains("not in this game"));
        assertThat(discord.messages()).contains(board);
    }

    @Test
    void whereUploadsAreLimitedTheTextGoesOutDeferredOrNot() {
        discord.limitUploads();
        assertThat(slash(1, "bowl", "throws", GAME).text()).contains("167", "There is a picture too");
        Interaction slow;
        try (Handle other = database()) {
            other.execute("BEGIN IMMEDIATE");
            slow = command(2, "bowl", "throws", GAME);
            discord.acknowledgement(slow);
            other.execute("ROLLBACK");
        }
        assertThat(discord.answer(slow))
                .matches(card -> card.has("Undo") && card.text().contains("167"));
    }

    @ParameterizedTest
    @CsvSource({"200000, 1", "50013, 10"})
    void aChannelThatRefusesAPostIsTriedAgainAndOnlyALastingRefusalWaits(int code, int minutes) {
        slash(FakeDiscord.ADMIN, "settings", "name", "turn", "value", 2 * minutes + " min");
        tap(2, slash(1, "new"), "Join");
        discord.failNext("/messages", 403, "{\"message\":\"No\",\"code\":" + code + "}");
        pass(Duration.ofMinutes(2L * minutes - 1));
        discord.awaitThat(() -> log.stream().anyMatch(line -> line.contains("Could not post")));
        pass(Duration.ofMinutes(minutes));
        discord.awaitMessage("never moved");
    }

    @Test
    void aMorningPostBehindA429IsStillDueAfterARestart() {
        LongStream.of(1, 2).forEach(user -> tap(user, slash(user, "daily"), "Roll"));
        IntStream.range(0, 2)
                .forEach(again -> discord.failNext(
                        "/messages", 429, "{\"message\":\"Wait\",\"retry_after\":600,\"global\":false}"));
        pass(Duration.ofHours(15));
        discord.awaitThat(() -> !discord.calls("/messages").isEmpty());
        stop();
        assertThat(count("daily_dice WHERE day = '2026-03-04' AND morning_at IS NOT NULL"))
                .isOne();
        discord.failNoMore();
        online();
        discord.awaitMessage("Yesterday");
        assertThat(discord.calls("/messages").stream()
                        .map(call -> call.body().get("nonce"))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aUserInstallSaysThatItsMemberLacksSendMessages() {
        where = Where.general(900);
        assertThat(slash(FakeDiscord.SILENCED, "new").text()).contains("Only you can see this", "**Send Messages**");
    }

    @Test
    void anActivitysEntryPointIsKeptAmongTheCommands() {
        stop();
        discord.enableActivities();
        start(Map.of(), discord);
        discord.awaitThat(() -> discord.calls("PUT").size() == 3);
        assertThat(discord.calls("PUT").get(2).body().get("list").findValuesAsText("name"))
                .contains("launch", "roll");
    }
}
