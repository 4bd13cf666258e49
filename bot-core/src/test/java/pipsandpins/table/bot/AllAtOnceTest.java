package pipsandpins.table.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Block;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.User;
import pipsandpins.dice.Secret;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.table.bot.moves.TableForm;
import pipsandpins.text.Ids;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.YatzyRules;
import pipsandpins.yatzy.bot.YatzyGame;

public class AllAtOnceTest extends ChatTest {
    private Reply group;

    private void open(String... who) {
        group = chat.say(who[0], "/new yatzy pace=together");
        Stream.of(who).skip(1).forEach(name -> chat.tap(name, group, "Play"));
    }

    /** Puts each first throw in the next box of the sheet. Gives the last answer. */
    private Reply fill(String who, int from, int until) {
        Reply last = null;
        for (Box box : List.of(Box.values()).subList(from, until)) {
            chat.say(who, "/roll");
            last = chat.say(who, "/score " + Words.key(box));
        }
        return last;
    }

    private Table table() {
        return chat.database()
                .read(
                        new TableForm(new GameList(List.of(new YatzyGame(YatzyRules.SCANDINAVIAN))))::in,
                        games -> games.on(chat.server()))
                .get(0)
                .game()
                .table();
    }

    private static String posted(Reply reply) {
        return Chat.shown(reply.posts().get(0));
    }

    @Test
    void theGroupsBoardHasPlayAndShowsOnlyHowFarEachHasCome() {
        open("Ann");
        assertThat(Chat.shown(group))
                .contains("Yatzy · all at once", table().secret().commitment(), "[🎲 Play] [Add computer] [Options]")
                .doesNotContain("Join", "Roll");

        Reply own = chat.tap("Bo", group, "Play");
        assertThat(own.place()).isEqualTo(Reply.Simply.OWN_BOARD);
        assertThat(chat.tap("Bo", own, "Roll").blocks()).anyMatch(Block.Icons.class::isInstance);
        Reply filled = chat.say("Bo", "/score chance");

        assertThat(posted(filled)).contains("Ann ▱▱▱▱▱ 0/15\nBo  ▱▱▱▱▱ 1/15");
        assertThat(filled.posts().get(0).blocks()).noneMatch(Block.Icons.class::isInstance);
        assertThat(chat.say("Bo", "/roll").posts()).as("a throw is no progress").isEmpty();
    }

    @Test
    void twoGamesThatDifferOnlyInTheBoxesChosenLookTheSameToTheGroup() {
        open("Ann", "Bo");

        chat.say("Ann", "/computer perfect");
        chat.say("Ann", "/roll");
        String chance = posted(chat.say("Ann", "/score chance"));
        chat.say("Ann", "/undo");

        assertThat(posted(chat.say("Ann", "/score yatzy"))).isEqualTo(chance).containsPattern("▰▰▰▰▰ +✓");
        assertThat(answer("Bo", "/verify")).doesNotContain(table().secret().hex());
        assertThat(Chat.shown(chat.send(
                        "Bo",
                        new Input.Press(group.buttons().get(1).get(1).data().replace("MORE", "DETAILS")))))
                .contains("no longer does anything");
        assertThat(Chat.shown(chat.tap("Bo", chat.tap("Bo", group, "Play"), "Sheet")))
                .contains("Bo")
                .doesNotContain("Ann");
    }

    @Test
    void itEndsInOneCardWithResultsDetailsAndAProof() {
        open("Ann", "Bo");
        assertThat(Chat.shown(fill("Ann", 0, 15)))
                .contains("You finished with", "Open until Thursday 18:00 UTC", "[↩ Undo]");
        Reply annsBoard = chat.tap("Ann", group, "Play");
        chat.restart();
        fill("Bo", 1, 15);
        Reply last = chat.tap("Bo", fill("Bo", 0, 1), "End game");
        assertThat(Chat.shown(chat.tap("Ann", annsBoard, "Result")))
                .startsWith("(private) 🎲 Yatzy · result")
                .containsPattern("Bo +\\d+")
                .contains("🏆");

        assertThat(Chat.shown(last)).startsWith("(private)");
        assertThat(last.posts())
                .singleElement()
                .satisfies(card -> assertThat(Chat.shown(card)).contains("🏆", "TOTAL", "Again"));
        assertThat(Chat.shown(chat.tap("Ann", last.posts().get(0), "Details")))
                .containsPattern("Same dice, round \\d+, from( \\d){5}: (Ann|Bo) played them best");
        assertThat(answer("Bo", "/stats"))
                .contains(
                        "in 1 game",
                        "high score " + table().play().scores().totals().get(1));
        Secret secret = table().secret();
        assertThat(Chat.file(chat.say("Ann", "/verify"), "dice.json"))
                .contains("\"turns\":[[[" + secret.die("0:0:0").face() + ","
                        + secret.die("0:0:1").face())
                .endsWith(secret.die("14:2:4").face() + "]]]}\n");
        assertThat(Chat.shown(chat.tap("Bo", last.posts().get(0), "Again")))
                .contains("all at once", "Bo ")
                .doesNotContain("Ann");
    }

    @Test
    void theProofOutlivesTheGame() {
        open("Ann");
        fill("Ann", 0, 15);
        chat.pass(Duration.ofDays(1));
        chat.clock.pass(Duration.ofDays(40));
        chat.bot().prune();
        assertThat(Chat.file(chat.say("Ann", "/verify"), "dice.json")).contains("\"turns\":[[[");
    }

    @Test
    void theLobbysOptionsSwitchBetweenTurnsAndAllAtOnce() {
        chat.expect("Ann: /new yatzy\nBo taps [Join]\nAnn taps [Options]");
        Reply together = chat.tap("Ann", "All at once");
        assertThat(Chat.shown(together)).contains("all at once", "Ann ", "Bo ");
        chat.tap("Ann", together, "Options");
        assertThat(Chat.shown(chat.tap("Ann", "Take turns"))).contains("who's in?", "Ann, Bo");
        assertThat(answer("Cy", "/new pig pace=together"))
                .contains("Pig is played in turns", "All at once is for Yatzy");
    }

    @Test
    void noTurnIsTimedAndTheGameEndsADayAfterItsFirstThrow() {
        open("Ann", "Bo", "Cy");
        assertThat(chat.pass(Duration.ofHours(3))).isEmpty();
        fill("Ann", 0, 15);
        assertThat(answer("Bo", "/pause")).contains("nothing to pause");
        assertThat(chat.pass(Duration.ofHours(23))).isEmpty();
        fill("Bo", 13, 14);
        chat.restart();

        assertThat(chat.pass(Duration.ofHours(1)))
                .singleElement()
                .satisfies(card -> assertThat(Chat.shown(card))
                        .contains("Unfinished sheets count", "🏆")
                        .doesNotContain("Cy"));
        assertThat(answer("Bo", "/stats")).contains("in 1 game");
        assertThat(answer("Cy", "/stats")).contains("no results");
    }

    @Test
    void whereTheBotCannotPostTheFirstPressAfterTheDayEndsIt() {
        chat.asOutsider();
        open("Ann", "Bo");
        fill("Ann", 0, 2);
        assertThat(chat.pass(Duration.ofDays(3))).isEmpty();
        assertThat(Chat.shown(chat.tap("Bo", group, "Play"))).contains("Unfinished sheets count");
    }

    @Test
    void endingItSoonerCallsTheOthersAndWaitsFor15IdleMinutes() {
        open("Ann", "Bo");
        fill("Bo", 0, 1);
        Reply waiting = fill("Ann", 0, 15).posts().get(0);
        chat.clock.pass(Duration.ofHours(1));
        assertThat(Chat.shown(chat.tap("Bo", waiting, "End game"))).contains("Only someone who has finished");
        assertThat(Chat.shown(chat.tap("Ann", waiting, "End game")))
                .contains("Still playing: @Bo", "ends on Wednesday 19:15 UTC");
        assertThat(chat.pass(Duration.ofMinutes(14))).isEmpty();
        assertThat(answer("Ann", "/reset")).startsWith("(private) The game ends on Wednesday 19:15");
        chat.tap("Ann", waiting, "Play");

        assertThat(chat.pass(Duration.ofMinutes(1)))
                .singleElement()
                .satisfies(
                        card -> assertThat(Chat.shown(card)).contains("🏆 Ann").doesNotContain("Ladder"));
    }

    @Test
    void oneWhoFinishesBeforeAnyoneElseHasBegunEndsNothing() {
        open("Ann");
        fill("Ann", 0, 15);
        assertThat(chat.pass(Duration.ofHours(20))).isEmpty();
        assertThat(answer("Ann", "/reset")).contains("asks to end the game");
        chat.tap("Bo", group, "Play");
        assertThat(posted(fill("Bo", 0, 15)))
                .as("the call has been answered")
                .contains("Ann, Bo share the win", "🪜 Ladder");
    }

    @Test
    void aCallStartsOverAfterARestart() {
        open("Ann", "Bo");
        fill("Ann", 0, 15);
        chat.say("Ann", "/reset");
        chat.clock.pass(Duration.ofHours(1));
        chat.restart();
        assertThat(chat.pass(Duration.ZERO)).isEmpty();
        assertThat(chat.pass(Duration.ofMinutes(15))).hasSize(1);
    }

    @Test
    void inAPrivateChatThereIsNobodyToWaitFor() {
        chat.sayPrivately("Ann", "/new american pace=together");
        List<Reply> answers = YatzyRules.AMERICAN.boxes().stream()
                .map(box -> {
                    chat.sayPrivately("Ann", "/roll");
                    return chat.sayPrivately("Ann", "/score " + Words.key(box));
                })
                .toList();
        assertThat(Chat.shown(answers.get(12))).contains("🏆 Ann finished");
    }

    @Test
    void someoneWhoHasFinishedKeepsTheirResultAndIsFreeForAnotherGame() {
        open("Ann", "Bo");
        fill("Ann", 0, 15);

        assertThat(answer("Ann", "/leave")).contains("your result stands");

        assertThat(answer("Ann", "/new pig")).contains("Pig");
        fill("Bo", 0, 15);
        assertThat(answer("Bo", "/reset")).contains("Ann, Bo share the win");
    }

    @Test
    void nobodyGetsASecondSheet() {
        open("Ann", "Bo", "Cy");
        fill("Bo", 0, 2);
        fill("Cy", 0, 2);
        chat.expect("Bo: /leave\nCy: /forget\nCy taps [Confirm]");

        assertThat(Chat.shown(chat.tap("Bo", group, "Play")))
                .contains("round 3 of 15")
                .doesNotContain("Cy");
        assertThat(Chat.shown(chat.tap("Cy", group, "Play"))).contains("know its dice");
    }

    @Test
    void eachPlayersTapsAndOldButtonsAreTheirOwn() {
        open("Ann", "Bo");
        Reply anns = chat.say("Ann", "/roll");
        Reply bos = chat.say("Bo", "/roll");
        chat.send("Ann", new Input.Press(anns.buttons().get(0).get(0).data()));
        assertThat(Chat.shown(chat.tap("Bo", group, "Play")))
                .contains("2 throws left")
                .doesNotContain("Kept");
        assertThat(Chat.shown(chat.tap("Ann", group, "Play"))).contains("Kept: ");
        chat.say("Ann", "/roll");

        assertThat(Chat.shown(chat.tap("Ann", anns, "Chance"))).contains("from an earlier throw");
        assertThat(Chat.shown(chat.tap("Bo", chat.tap("Bo", bos, "Strike"), "Back")))
                .contains("Chance");
        assertThat(Chat.shown(chat.tap("Bo", bos, "Chance"))).contains("Bo scored");
    }

    @Test
    void whereNothingIsPrivateTheGroupNeverSeesADieOrAHint() {
        chat.withoutPrivateMessages();
        open("Ann");
        Reply own = chat.follow("Bo", chat.tap("Bo", group, "Play"));
        chat.tap("Bo", own, "Roll");

        assertThat(List.of("/roll", "/keep none", "/score chance", "/join"))
                .allSatisfy(typed ->
                        assertThat(answer("Bo", typed)).contains("Press Play, and make them on your own board"));
        assertThat(answer("Bo", "/hint")).contains("[Hint (no ladder points)]").doesNotContain("💡");
        assertThat(chat.tap("Bo", "Hint").place()).isEqualTo(Reply.Simply.GLIMPSE);
        assertThat(Chat.shown(chat.sayPrivately("Bo", "/hint yatzy")))
                .contains("💡")
                .isEqualTo(Chat.shown(chat.sayPrivately("Bo", "/hint")));
        assertThat(Chat.shown(chat.sayPrivately("Bo", "/score chance")))
                .contains("Bo scored", "(posted) 🎲 Yatzy · all at once");
        assertThat(answer("Bo", "/undo")).contains("Press Play");
        assertThat(Chat.shown(chat.sayPrivately("Bo", "/undo"))).contains("round 1 of 15");
        assertThat(chat.sayPrivately("Bo", "/status").place()).isEqualTo(Reply.Simply.OWN_BOARD);
        assertThat(Chat.shown(chat.sayPrivately("Bo", "/leave"))).contains("Bo left");
        assertThat(Chat.shown(chat.sayPrivately("Bo", "/roll"))).contains("Dice100");
    }

    @Test
    void twelvePeoplePressingAtOnceLoseNoMove() {
        List<String> names =
                IntStream.range(0, 12).mapToObj(number -> "P" + number).toList();
        open(names.toArray(String[]::new));
        List<CompletableFuture<Void>> moves = new ArrayList<>();
        for (String typed : List.of("/roll", "/score chance", "/roll", "/score ones")) {
            for (String name : names) {
                moves.add(chat.bot()
                        .handle(
                                new Request(
                                        Ids.fresh(),
                                        Chat.channel("club", "general"),
                                        new User(Chat.id(name), name, ""),
                                        new Input.Typed(typed, true, Input.Attached.NOTHING),
                                        new Request.Context("en", () -> false, Map.of(), false)),
                                reply -> {}));
            }
        }
        moves.forEach(CompletableFuture::join);
        assertThat(table().seats()).hasSize(12).allMatch(seat -> seat.turns() == 2);
    }

    @Test
    void pressingPlayShowsThatAPlayerIsBack() {
        open("Ann", "Bo");
        Reply waiting = fill("Ann", 0, 15).posts().get(0);
        chat.tap("Ann", waiting, "End game");
        chat.clock.pass(Duration.ofMinutes(10));
        chat.tap("Bo", group, "Play");
        assertThat(chat.pass(Duration.ofMinutes(14))).isEmpty();
    }

    @Test
    void aLastBoxStaysOnceItsPlayerSitsAtAnotherTable() {
        open("Ann", "Bo");
        Reply finished = fill("Ann", 0, 15);
        chat.say("Ann", "/new pig");
        assertThat(Chat.shown(chat.tap("Ann", finished, "Undo"))).contains("You are in a game here already");
    }

    @Test
    void theHostCannotKickAComputerWhoseScoreIsHidden() {
        open("Ann");
        chat.expect("Ann: /computer\nAnn: /roll");
        assertThat(answer("Ann", "/kick computer")).contains("may be ahead of you");
    }

    @Test
    void aPrivateBoardTakesNoMovesOnceTheGameIsChangedToTurns() {
        chat.withoutPrivateMessages();
        open("Ann");
        Reply own = chat.follow("Ann", chat.tap("Ann", group, "Play"));
        chat.tap("Ann", chat.tap("Ann", group, "Options"), "Take turns");
        assertThat(Chat.shown(chat.tap("Ann", own, "Roll"))).contains("Play it on the board in the group");
        assertThat(table().started()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/new pig", "/leave"})
    void whereNoClockRunsTheFirstCommandAfterTheDayEndsItWithResults(String command) {
        chat.asOutsider();
        open("Ann", "Bo");
        fill("Ann", 0, 15);
        fill("Bo", 0, 1);
        chat.clock.pass(Duration.ofHours(25));

        assertThat(answer("Bo", command)).contains("🏆 Ann");
        assertThat(answer("Ann", "/top yatzy wins"))
                .containsPattern("1 Ann +1 +1")
                .containsPattern("Bo +0 +1");
    }
}
