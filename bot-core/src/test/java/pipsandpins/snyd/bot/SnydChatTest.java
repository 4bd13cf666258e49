package pipsandpins.snyd.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;

class SnydChatTest extends ChatTest {
    private Reply start(int... faces) {
        chat.dice(faces).expect("Ann: /new snyd\nBo taps [Join]");
        return chat.tap("Ann", "Roll to start");
    }

    @Test
    void aRoundIsBidLiftedAndShown() {
        start(5, 5, 1, 3, 1, 2, 3, 4);
        chat.expect("""
            Ann taps [2 fives]
            > Ann bids 2 fives among 8 dice.
            > @Bo, raise or lift?
            > [👀 Peek] [Lift] [More] [2 sixes] [3 twos] [3 threes] [3 fours] [3 fives] [More twos] [More threes] [More fours] [More fives] [More sixes]
            Bo taps [More fives]
            Bo taps [9 fives]
            -- restart --
            Ann taps [Lift]
            > 🥤 Ann lifted on 9 fives by Bo.
            > [1] 3 [5] [5]  Ann: 3
            > [1] [2] [3] [4]  Bo: 5, stairs
            > ❌ False: the cups held 8 fives. Bo loses the round.
            >   Ann ■■■
            > ▶ Bo  ■■■■
            Bo: /bid 1 sixes
            > ❌ False: the cups held 8 fives. Bo loses the round.""");
        assertThat(answer("Ann", "/bid 2 6")).doesNotContain("lifted");
    }

    @Test
    void theToastOfALiftSaysWhoLostAndTheNextBidsDoesNot() {
        start(5, 5, 1, 3, 2, 2, 3, 4);
        chat.say("Ann", "/bid 4 5");

        assertThat(chat.tap("Bo", "Lift").toast().toString())
                .startsWith("❌ False: the cups held 3 fives. Ann loses the round.")
                .contains("Ann, open the bidding");
        assertThat(chat.tap("Ann", "2 sixes").toast().toString()).startsWith("Ann bids 2 sixes");
    }

    @Test
    void aTapOnAnOutdatedBoardNeitherBidsNorLifts() {
        start();
        Reply first = chat.say("Ann", "/bid 1 2");
        chat.say("Bo", "/bid 2 2");
        chat.say("Ann", "/bid 2 3");
        assertThat(List.of("Lift", "1 six", "More fives"))
                .allSatisfy(label -> assertThat(Chat.shown(chat.tap("Bo", first, label)))
                        .contains("from an earlier bid", "Ann bids 2 threes"));

        chat.dice(6, 6, 6, 6, 6, 6, 6).say("Bo", "/lift");
        chat.say("Ann", "/bid 1 2");
        chat.say("Bo", "/bid 1 2");
        assertThat(Chat.shown(chat.tap("Bo", first, "Lift")))
                .as("the same bid in another round")
                .contains("from an earlier bid");
    }

    @Test
    void aPeekAndAHintAreGlimpsesOfOnesOwnCup() {
        Reply board = start(3, 2, 1, 6, 4, 4, 5, 5);
        assertThat(answer("Ann", "/hint")).contains("No bid stands yet");
        chat.say("Ann", "/bid 4 4");

        assertThat(chat.tap("Bo", board, "Peek"))
                .matches(peek -> peek.place() == Reply.Simply.GLIMPSE
                        && peek.text().toString().startsWith("4 4 5 5"));
        assertThat(Chat.shown(chat.tap("Cy", board, "Peek"))).contains("You are not in this game");
        assertThat(answer("Cy", "/hint")).contains("You are not in this game");
        assertThat(answer("Bo", "/hint")).contains("4 fours is true with a chance of 40.7%, going by your 4 4 5 5");
        assertThat(answer("Ann", "/hint")).contains("going by your 1 2 3 6").doesNotContain("whose turn");
    }

    @Test
    void whereNothingIsPrivateATypedHintAnswersOnlyWithAButton() {
        chat.withoutPrivateMessages();
        start(3, 2, 1, 6, 4, 4, 5, 5);
        chat.say("Ann", "/bid 4 4");

        assertThat(answer("Bo", "/hint")).endsWith("[Hint (no ladder points)]").doesNotContainPattern("\\d");
        assertThat(chat.tap("Bo", "Hint"))
                .matches(hint -> hint.place() == Reply.Simply.GLIMPSE
                        && hint.text().toString().contains("40.7%"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
          /bid 2 4   | The bid stands at 2 fours
          /bid 11 2  | No more than 10 can be bid
          /bid 3 1   | from 2 to 6
          /bid 3     | /bid 3 5
          /roll      | each new round throws itself
          /hold      | no holding in Snyd""")
    void aBadMoveIsToldHowToMendIt(String typed, String repair) {
        start();
        chat.say("Ann", "/bid 2 4");
        assertThat(answer("Bo", typed)).startsWith("(private)").contains(repair);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/snyd", "/new liar's dice", "/new Liar’s Dice", "/new liarsdice", "/new bluff", "/tænkeboks"})
    void itAnswersToItsNamesInEachLanguage(String typed) {
        assertThat(answer("Ann", typed)).startsWith("🎲 Snyd");
    }

    @Test
    void theEndNamesWhoWasHomeFirstAndOpensDetailsAndTheProof() {
        chat.dice(6, 3).expect("Ann: /new snyd dice=1\nBo: /join\nAnn: /roll\nAnn: /bid 2 6");
        assertThat(answer("Bo", "/verify")).contains("No game");

        assertThat(answer("Bo", "/lift"))
                .contains("False: the cups held 1 six", "home, #1", "🏆 Bo is home first, and wins!")
                .doesNotContain("Turn of the game");
        assertThat(Chat.shown(chat.tap("Ann", "Details")))
                .contains("Boldest bluff: Ann bid 2 sixes in round 1, holding 6. That had a 33.3% chance.");
        assertThat(answer("Bo", "/verify")).contains("Snyd", "2 dice");
        assertThat(answer("Bo", "/stats")).contains("Snyd: 1 win in 1 game");
    }

    @Test
    void theClockOpensAndLiftsForWhoeverIsLate() {
        start();
        chat.dice(6, 6, 6, 6, 6, 6, 6).expect("Ann: /bid 10 6\nBo: /lift");
        chat.pass(Duration.ofMinutes(1));
        assertThat(Chat.shown(chat.pass(Duration.ofMinutes(1)).get(0)))
                .contains("Ann ran out of time, and got the lowest bid", "Ann bids 1 two");
        chat.say("Bo", "/bid 2 6");
        chat.pass(Duration.ofMinutes(1));
        assertThat(Chat.shown(chat.pass(Duration.ofMinutes(1)).get(0)))
                .contains("Ann ran out of time, and lifted on 2 sixes by Bo");
    }

    @Test
    void whenSomeoneLeavesTheCupsAreThrownAgainUnseen() {
        chat.dice(2, 3, 4, 5, 6).expect("Ann: /new snyd dice=1\nBo: /join\nCy: /join\nAnn: /roll\nAnn: /bid 1 2");
        Reply board = chat.say("Cy", "/leave");

        assertThat(Chat.shown(board)).contains("Cy left", "open the bidding, on 2 dice");
        assertThat(chat.tap("Ann", board, "Peek").text().toString()).startsWith("5");
    }

    /** Two games that differ only in the others' cups, move for move. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aHiddenDieChangesNothingThatAPlayerIsShown(int seed) {
        assertThat(seenByAnn("one", seed, new Random(100 + seed)))
                .hasSizeGreaterThan(6)
                .isEqualTo(seenByAnn("other", seed, new Random(200 + seed)));
    }

    private List<String> seenByAnn(String server, int seed, Random others) {
        Random same = new Random(seed);
        List<String> players = List.of("Ann", "Bo", "Cy", "Di").subList(0, 2 + seed % 3);
        chat.in(server, "general")
                .onlyDice(same.ints(4, 1, 7).toArray())
                .dice(others.ints(12, 1, 7).toArray())
                .say("Ann", "/new snyd");
        players.stream().skip(1).forEach(name -> chat.say(name, "/join"));
        List<Reply> replies = new ArrayList<>(List.of(chat.say("Ann", "/roll")));
        for (int count = 1; count <= 6; count++) {
            Reply board =
                    chat.say(players.get((count - 1) % players.size()), "/bid " + count + " " + (2 + same.nextInt(5)));
            replies.addAll(List.of(
                    board,
                    chat.tap("Ann", board, "Peek"),
                    chat.tap("Ann", board, "More"),
                    chat.say("Ann", "/hint"),
                    chat.say("Ann", "/status"),
                    chat.say("Ann", "/verify")));
        }
        replies.add(chat.say("Admin", "/reset"));
        // The game's id and its seal are drawn apart from the dice that a test scripts.
        return replies.stream()
                .map(reply -> (Chat.shown(reply)
                                + reply.toast()
                                + reply.buttons().stream()
                                        .flatMap(List::stream)
                                        .map(button -> button.data().replaceFirst(":\\w+", ""))
                                        .toList())
                        .replaceAll("\\p{XDigit}{16}", ""))
                .toList();
    }

    @Test
    void aTapThatEndsALateTurnMakesNoBidInTheNextRound() {
        chat.asOutsider();
        start(2, 2, 2, 2, 3, 3, 3, 3);
        chat.say("Ann", "/bid 2 2");
        Reply board = chat.say("Bo", "/bid 2 6");
        chat.clock.pass(Duration.ofMinutes(3));
        assertThat(Chat.shown(chat.tap("Bo", board, "3 fours")))
                .contains("Ann ran out of time", "Bo, open the bidding");
    }

    @Test
    void theHostCannotKickTheComputerToDodgeALoss() {
        chat.expect("Ann: /new snyd\nAnn: /computer\nAnn: /roll");
        assertThat(answer("Ann", "/kick computer")).contains("may be ahead of you");
    }

    @Test
    void whoeverIsHomeKeepsTheWinWhenTheRestCallItOff() {
        chat.dice(2, 2, 3, 3, 4, 4, 2, 2, 3, 4).expect("""
        Ann: /new snyd dice=2
        Bo: /join
        Cy: /join
        Ann: /roll
        Ann: /bid 9 6
        Bo: /lift
        Ann: /bid 1 2
        Bo: /bid 7 6
        Cy: /lift
        """);
        for (String player : List.of("Ann", "Bo")) {
            chat.say(player, "/reset");
            chat.tap(player, "Confirm");
        }

        assertThat(answer("Cy", "/top snyd")).containsPattern("1 Cy +1 +1");
    }
}
