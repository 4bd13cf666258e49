package pipsandpins.bowling.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;

public class BowlingTest extends ChatTest {
    private static final String GAME = "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1";

    private void balls(String balls) {
        Stream.of(balls.split(" ")).forEach(ball -> chat.say("Ann", "/ball " + ball));
    }

    @Test
    void aGameGetsItsCardAndOnlyItsAuthorUndoesIt() {
        chat.expect("Ann: /bowl " + GAME + "\n" + """
        > ───1─┬───2─┬───3─┬───4─┬───5─
        >    X │  7/ │  9- │   X │  -8
        >   20 │  39 │  48 │  66 │  74
        > ───6─┬───7─┬───8─┬───9─┬──10─
        >   8/ │  -6 │   X │   X │ X81
        >   84 │  90 │ 120 │ 148 │ 167
        > Total: 167
        Bo taps [Undo]
        > (private) Only the bowler, whoever recorded this, or an admin can undo it.
        Ann taps [Undo]
        > ↩ Ann took this result back. It is no longer recorded.
        Ann taps [Undo]
        > (private) That result is already gone.
        Ann: /top
        > 🏆 Nobody is on the board yet. Finish a dice game with /roll, or record a game with /bowl 187
        """);
    }

    @Test
    void unfinishedImpossibleAndUnplayedGamesAreNotRecorded() {
        chat.expect("""
        Ann: /bowl X 7/ X
        >   20 │  40 │   … │     │
        > 40 so far, in frame 4. Highest possible: 280.
        Ann: /bowl 187; X 9/ 84
        > (private) Game 2, frame 3: 4 pins cannot fall with only 2 standing. Correct the count, or write / for a spare.
        Ann: /bowl 180 152; = 0; X
        > The unfinished game is not recorded.
        Ann: /bowl 100 100 100 100 100 100 100; 100 100 100 100 100 100
        > (private) One /bowl takes at most 12 games, and that is 13. Send them in parts.
        Ann: /bowl XXXXXXXXXX world
        > Total: 300
        ?: /bowl 250
        > Not recorded, because you are anonymous. Add for=NAME to record it.
        Ann: /stats
        > 🎳 Average 166: 332 pins in 2 games
        > 1 game in other formats, outside the average
        """);
    }

    @Test
    void aRepeatedEventIsRecordedOnceAndAnsweredTheSame() {
        chat.say("Ann", "/settings timezone UTC");
        Reply first = chat.say("Ann", "/bowl 187");
        assertThat(chat.again()).isEqualTo(first);
        assertThat(answer("Ann", "/stats")).contains("187 pins in 1 game");
    }

    @Test
    void gamesAreRecordedForMembersAndGuestsIfTheServerAllows() {
        chat.expect("""
        Bo: /bowl 150
        Ann: /bowl 160 for=bo
        > 🎳 Bo
        > 🏅 New server record for Bo: a game of 160!
        Ann: /bowl for=Aunt May 120 130 140
        > 🎳 Aunt May (guest)
        > Series: 120 + 130 + 140 = 390
        Ann: /bowl 145 for="aunt may"
        > ⭐ New personal best for Aunt May: a game of 145!
        Bo#2: /bowl 100
        Ann: /bowl 100 for=Bo
        > (private) Several people here are called Bo. Mention the one you mean.
        Ann: /stats @bo_handle
        > 🎳 Average 155: 310 pins in 2 games
        Admin: /settings others off
        Ann: /bowl 100 for=Cy
        > (private) Here only admins can record bowling for others. Record your own, or ask an admin.
        Admin: /bowl 100 for=Cy
        > [↩ Undo]
        """);
    }

    @Test
    void anAdminRemovesAResultAndLinksAGuest() {
        chat.expect("""
        Bo: /bowl 150 290 for=Bo Berg
        Bo: /remove Bo Berg
        > (private) Only the bowler or an admin can change a result.
        Admin: /remove Bo Berg 290
        > [Remove 290 · 2026-03-04] [Cancel]
        Bo taps [Remove]
        > (private) Only the bowler or an admin can change a result.
        Admin taps [Remove]
        > Removed from Bo Berg: 290 · 2026-03-04.
        Admin: /link Bo Berg Bo
        Admin taps [Confirm]
        Admin: /bowl 170 for=bo berg
        Bo: /stats
        > 🎳 Average 160: 320 pins in 2 games
        """);
    }

    @Test
    void aLaneFollowsTheOrderOfPlayAndSurvivesARestart() {
        chat.expect("""
        Ann: /lane Ann, Aunt May
        > Ann is up, frame 1.
        Ann taps [7]
        > Ann is up, frame 1, with 3 pins standing. 📍 Which?
        > [0] [1] [2] (3) (4) (5) (6) (7) (8) (9) [/] (X) [📍3-6-10] [📍2-4-5] [📍2-4-7] [📍1-2-4] [📍1-3-6] [📍1-2-10] [↩ Undo] [Skip] [Join] [Close]
        Bo taps [Join]
        Ann: /ball 4
        > (private) Frame 1: 4 pins cannot fall with only 3 standing. Correct the count, or write / for a spare.
        Ann taps [/]
        -- restart --
        Ann: /ball X7
        > (private) Enter one ball or one frame at a time: /ball 7, /ball X or /ball 7/
        Ann: /ball 72
        > Ann ············· 10, max 290
        >   7/
        >    …
        > Aunt May ········· 9, max 279
        > Aunt May: 7 2 in frame 1.
        > Bo is up, frame 1.
        Ann: /undo
        > Aunt May is up, frame 1, with 3 pins standing. 📍 Which?
        Ann: /roll
        Ann: /lane Cy, Ann
        > (private) Ann is bowling on lane 1. Finish there, or end it with /close lane=1
        Ann taps [Close]
        Ann taps [Confirm]
        > The lane is closed. Only finished games are recorded.
        """);
    }

    @Test
    void twoPeopleEnteringOneBallEnterItOnce() {
        Reply card = chat.say("Ann", "/lane Ann Bo");
        chat.tap("Ann", card, "X");
        assertThat(Chat.shown(chat.tap("Bo", card, "X")))
                .contains("Bo's press was not entered", "Ann: X in frame 1.", "Bo is up, frame 1.");
        assertThat(answer("Cy", "/ball 10")).startsWith("(private) Someone just entered that.");
        chat.clock.pass(Duration.ofSeconds(3));
        chat.say("Bo", "/ball X");
        assertThat(answer("Cy", "/ball x")).startsWith("(private) Someone just entered that.");
    }

    @Test
    void aLanesGamesAreRecordedAtTheEndAndUndoneWithTheLastBall() {
        chat.say("Ann", "/lane Ann, Bo");
        balls("9- 9- ".repeat(9) + "9-");
        chat.expect("""
        Ann: /lane
        > Bo needs 91 to win: 10 more points from the balls to come.
        Ann: /ball X9/
        > 🏆 Bo wins with 101! Recorded.
        Ann: /stats Bo
        > 🎳 Average 101: 101 pins in 1 game
        Ann taps [Undo]
        > Bo can no longer be caught.
        Ann: /stats Bo
        > (private) Bo has no results here yet. Finish a dice game with /roll, or record a game with /bowl 187
        Ann: /ball -
        Ann taps [Next game]
        > 🎳 Lane · game 2
        """);
        balls("-- ".repeat(19).strip());
        chat.expect("""
        Ann: /ball 1-
        > #1 Ann      0     90
        > #2 Bo       1    101
        Ann: /stats Bo
        > 🎳 Average 50: 101 pins in 2 games
        """);
    }

    @Test
    void finishedGamesComeWithAPictureUnlessFilesAreForbidden() throws IOException {
        Reply reply = chat.withPictures().say("山田", "/bowl " + GAME);
        assertThat(ImageIO.read(new ByteArrayInputStream(
                                reply.files().get(0).bytes().get()))
                        .getWidth())
                .isEqualTo(900);
        assertThat(Chat.shown(reply)).contains("山田", "20 39 48 66 74 84 90 120 148 167");
        assertThat(chat.say("山田", "/bowl 150 160").files()).hasSize(1);
        assertThat(chat.say("山田", "/stats").files().get(0).bytes().get()).isNotEmpty();
        assertThat(Chat.shown(
                        chat.lacking(Request.Ability.ATTACH, "Attach Files").say("Ann", "/bowl " + GAME)))
                .contains("Attach Files", "│ X81")
                .doesNotContain("(file");
    }

    @Test
    void aFinishedLaneIsShownTonightAndLeftAloneNextWeek() {
        chat.say("Ann", "/lane");
        balls("9- ".repeat(10).strip());
        chat.expect("""
      Bo: /lane
      > #1 Ann 90
      -- 7 days pass --
      Bo: /undo
      > (private) That night is over, and its finished games stand. Open a new lane with /lane, or change a result with /games.
      Bo taps [Next game]
      > 🎳 Lane · game 1
      """);
        balls("8- ".repeat(10).strip());
        assertThat(answer("Ann", "/top bowling high week")).contains("Ann   80");
    }

    @Test
    void replacingAnIdleLaneKeepsItsFinishedGames() {
        chat.say("Ann", "/lane Ann, Bo");
        balls("9- ".repeat(19).strip());
        chat.expect(
                "-- 180 min pass --\nCy: /lane\n> Cy is up, frame 1.\nAnn: /stats\n> 🎳 Average 90: 90 pins in 1 game");
    }

    @Test
    void aLoneScorerTapsAWholeGameOnACardThatNeverCatchesUp() {
        Reply card = chat.say("Ann", "/lane Ann");
        Reply last = card;
        for (String ball : "X 7 / 9 0 X 0 8 8 / 0 6 X X X 8 1".split(" ", 0)) {
            last = chat.tap("Ann", card, ball);
        }
        assertThat(Chat.shown(last)).contains("167", "Recorded.");
    }

    @Test
    void aSecondRemoveWithinAMinuteIsNoFlood() {
        chat.withLimits().withoutPrivateMessages().say("Ann", "/bowl 150 160");
        chat.say("Ann", "/remove");
        chat.tap("Ann", "160");

        assertThat(answer("Ann", "/remove")).contains("150").doesNotContain("160");
    }

    @Test
    void tenTotalsWithThreeDigitsAreASeries() {
        assertThat(answer("Ann", "/bowl 101 102 103 104 105 106 107 108 109 110"))
                .contains("= 1055");
    }
}
