package pipsandpins.yatzy.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Input;
import pipsandpins.chat.Monospace;
import pipsandpins.chat.Reply;
import pipsandpins.chat.TextTable;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;

public class YatzyChatTest extends ChatTest {
    @Test
    void diceAreTappedRolledAndScored() {
        chat.dice(3, 1, 3, 6, 2, 6, 6, 5, 3).expect("""
            Ann: /new yatzy
            > 🎲 Yatzy · who's in?
            Bo taps [Join]
            Ann taps [Roll]
            > Ann, tap dice to keep and roll (2 throws left), or fill a box.
            """);
        Reply thrown = chat.tap("Ann", "3");
        assertThat(thrown.toast()).startsWith("[3️⃣] 1️⃣ 3️⃣ 6️⃣ 2️⃣\nKept: 3\n");
        assertThat(Chat.shown(thrown))
                .contains(
                        "[✓ 3] [1] [3] [6] [2] [🎲 Roll] [Join] [Sheet] [More] [Ones 1] [Twos 2] [Threes 6] [Sixes 6]",
                        "[Pair 6] [Chance 15] [Strike a box]");
        chat.send("Ann", new Input.Press(thrown.buttons().get(0).get(2).data()));
        chat.expect("""
            -- restart --
            Ann taps [Roll]
            > Kept: 3 3
            """);
        assertThat(Chat.shown(chat.tap("Ann", thrown, "Chance")))
                .startsWith(
                        "(private) That button is from an earlier throw, so nothing changed.\n[3️⃣] 6️⃣ [3️⃣] 6️⃣ 5️⃣");
        chat.expect("""
            Ann: /keep 6 3 6 3
            > Ann, fill a box.
            Ann taps [Roll]
            > (private) That was your third throw. Fill a box: tap one, or type /score and its name.
            Ann taps [Full house 21]
            >   Ann    21  0/63
            > 3 6 3 6 3
            > Ann scored 21 in Full house.
            > @Bo, your turn.
            """);
    }

    @Test
    void aWrongMoveIsExplainedAndChangesNothing() {
        chat.dice(3, 1, 3, 6, 2, 5, 5, 5, 5, 5).expect("""
            Ann: /keep 3
            > (private) /keep is a move in Yatzy, which is not being played here. /new yatzy starts it.
            Ann: /new yatzy goal=50
            > (private) Yatzy has no goal. Leave it out.
            Ann: /new yatzy
            Ann: /keep none
            > (private) Roll first: a turn opens with a throw of all the dice.
            Ann: /roll
            Ann: /keep 333
            > (private) You cannot keep 3 3 3: your dice are 3 1 3 6 2. Name faces, not positions.
            Ann: /keep threes
            > (private) I cannot read “threes” as dice. Name up to four faces, as in /keep 3 3, or /keep none
            Ann: /keep 1,2,3,3,6
            > (private) All five dice are kept, so there is nothing to throw. Release one, or fill a box.
            Ann: /hold
            > (private) There is no holding in Yatzy. Tap dice or use /keep to keep them, and fill a box to end your turn.
            Ann: /score Kåk
            > Ann struck out Full house.
            Ann: /roll
            """);
        assertThat(answer("Ann", "/score fuldt hus")).contains("You have filled Full house already. Open: Ones, Twos");
        assertThat(answer("Ann", "/score hose")).contains("Did you mean Full house?");
        assertThat(answer("Ann", "/score qwerty")).contains("There is no box called “qwerty”. Choose from Ones");
        assertThat(answer("Ann", "/score YATZY")).contains("🎉 Ann threw a Yatzy for 50!");
    }

    @Test
    void aWholeGameEndsInAReviewAndOnTheLeaderboards() {
        for (int face : List.of(5, 6)) {
            chat.say("Ann", "/new yatzy");
            for (Box box : Box.values()) {
                int shown = box.upper() ? box.face() : face;
                chat.dice(shown, shown, shown, shown, shown).say("Ann", "/roll");
                chat.say("Ann", "/score " + Words.key(box));
            }
        }
        assertThat(Chat.shown(chat.again())).contains("Ann finished with 289!").doesNotContain("slip");
        assertThat(Chat.shown(chat.tap("Ann", "Details")))
                .contains("slips", "luck", "Costliest slip: Ann", "/verify opens the seal");
        chat.expect("""
            Ann: /top
            > Yatzy · high score: Ann 289
            Ann: /top yatzy average
            > – Ann 282.0     2 ‹
            Ann: /stats
            > 🎲 Yatzy: high score 289 · average 282.0
            Ann: /top average
            > 🏆 Bowling · average · all time
            Ann: /top high
            > 🏆 Bowling · high game · all time
            """);
        assertThat(new String(chat.say("Ann", "/verify").files().get(0).bytes().get(), UTF_8))
                .contains("\"game\":\"yatzy\"");
    }

    @Test
    void aMissedTurnIsPlayedForThePlayer() {
        chat.dice(2, 3, 4, 5, 6).expect("""
            Ann: /new yatzy
            Bo: /join
            Ann: /roll
            -- 1 min pass --
            > ⏰ Ann has 60 seconds left.
            -- 1 min pass --
            > 2 3 4 5 6
            > ⏰ Ann ran out of time and got 20 in Large straight.
            """);
    }

    @Test
    void hintsNameTheBestMoveAndThePointsToCome() {
        chat.dice(2, 3, 3, 3, 5).expect("""
            Ann: /hint yatzy
            > (private) 💡 Roll: 248.4 points to come, on average.
            > This plays for points, not against an opponent's sheet.
            Ann: /hint game=yatzy open=twos,threes,fours,fives,sixes,pair,large,chance upper=1 hand=13345 throws=2
            > (private) 💡 Keep 3 3: 127.5 points to come, on average.
            > /keep 3 3
            Ann: /hint open=fives, yatzy upper=36 hand=2 2 5 5 5 throws=0
            > (private) 💡 Score Fives for 15: 17.3 points to come, on average.
            Ann: /hint yatzy hand=1234
            > (private) hand takes five faces from 1 to 6, not “1234”. Try /hint yatzy hand=13345
            Ann: /hint yatzy me=10
            > (private) Yatzy has no me. Leave it out.
            Ann: /new yatzy
            Ann: /roll
            Ann: /hint
            > (private) 💡 Keep 3 3 3: 251.7 points to come, on average.
            """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "sv", "da"})
    void theSheetFitsAPhoneWithAnyNumberOfPlayers(String language) {
        chat.speaking(language).say("Annika Andersson", "/new yatzy");
        chat.say("Annika Andersson", "/roll");
        for (String name : List.of("Annika Berg", "山田太郎", "😀😀", "E", "F", "G", "H", "I", "J", "K", "L")) {
            Reply board = chat.say(name, "/join");
            Reply sheet = chat.tap(name, board, Words.in(language).plain("button.sheet"));
            assertThat(tableLines(board)).isNotEmpty().allMatch(line -> Monospace.width(line) <= 30);
            assertThat(tableLines(sheet)).hasSizeGreaterThan(18).allMatch(line -> Monospace.width(line) <= 30);
        }
        assertThat(Chat.shown(chat.tap("E", Words.in(language).plain("button.sheet"))))
                .contains("Ann1 Ann2 山田   4");
    }

    private static List<String> tableLines(Reply reply) {
        return reply.blocks().stream()
                .filter(TextTable.class::isInstance)
                .flatMap(table -> Monospace.of((TextTable) table).toString().lines())
                .toList();
    }

    @Test
    void leavingInTheMiddleOfATurnIsNoTimeOut() {
        chat.expect("Ann: /new yatzy\nBo: /join\nCy: /join\nAnn: /roll");

        assertThat(answer("Ann", "/leave")).contains("Ann left").doesNotContain("⏰");
    }

    @Test
    void withNoThrowLeftAndNothingToScoreTheBoxesToStrikeAreShownAtOnce() {
        chat.say("Ann", "/new yatzy");
        for (Box box : List.of(Box.values()).subList(0, Box.values().length - 1)) {
            chat.expect("Ann: /roll\nAnn: /score " + Words.key(box));
        }
        chat.dice(1, 2, 3, 4, 6, 1, 2, 3, 4, 6, 1, 2, 3, 4, 6).expect("Ann: /roll\nAnn: /roll");

        assertThat(answer("Ann", "/roll")).contains("[Yatzy]").doesNotContain("Strike a box");
        assertThat(Chat.shown(chat.tap("Ann", "Yatzy"))).startsWith("🎲 Yatzy · result");
    }
}
