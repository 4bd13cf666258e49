package pipsandpins.table.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;

/** What the board shows, beyond the moves. */
class BoardTest extends ChatTest {
    private static Reply.Stage stage(Reply reply) {
        return ((Reply.Board) reply.place()).stage();
    }

    @Test
    void theReviewWaitsBehindDetailsEvenAfterTheNextGameHasBegun() {
        chat.dice(2, 6, 6).expect("""
        Ann: /new pig goal=10
        Ann: /roll
        Ann: /hold
        Ann: /roll
        """);
        Reply last = chat.say("Ann", "/roll");
        assertThat(Chat.shown(last)).contains("🏆").doesNotContain("slip");
        chat.tap("Ann", "Again");
        assertThat(Chat.shown(chat.tap("Bo", last, "Details")))
                .startsWith("(private) 🔍 Pig in detail")
                .contains("Costliest slip");
    }

    @Test
    void aComebackIsTheBigMomentAndTheWinnerGetsACard() {
        chat.withPictures().dice(6, 2, 1, 1, 6, 6).expect("""
        Ann: /new pig goal=10
        Bo: /join
        Ann: /roll
        Ann: /roll
        Ann: /hold
        Bo: /roll
        Ann: /roll
        Bo: /roll
        Bo: /roll
        > 🏆 Bo wins with 12!
        > (file winner.png)
        Bo taps [Details]
        > 🔥 Bo came back from 8 behind.
        """);
    }

    @Test
    void aCloseRunnerUpIsPraised() {
        chat.dice(6, 6, 6, 2, 6, 6, 6, 3).expect("""
        Ann: /new pig goal=21
        Bo: /join
        Ann: /roll
        Ann: /roll
        Ann: /roll
        Ann: /roll
        Ann: /hold
        Bo: /roll
        Bo: /roll
        Bo: /roll
        Bo: /roll
        Bo taps [Details]
        > 👏 Ann was only 1 away.
        """);
    }

    @Test
    void rareActionsFoldAwayAndTheRulesTakeTwoLines() {
        chat.dice(5).expect("""
        Ann: /new pig
        Ann: /roll
        Ann taps [More]
        Bo taps [Rules]
        > (private) Roll to add the die to your stake, or hold to bank it.
        > A 1 wipes the stake. First to the goal wins.
        Ann taps [Less]
        > [🎲 Roll] [✋ Hold 5] [Join] [More]
        """);
    }

    @Test
    void whereBoardsLagNoButtonHasAnAmountAndAChangeOfTurnComesFirst() {
        chat.dice(2, 3).say("Ann", "/new pig");
        chat.say("Bo", "/join");
        assertThat(stage(chat.tap("Ann", "Roll"))).as("a lobby has no Hold").isEqualTo(Reply.Stage.URGENT);
        Reply thrown = chat.tap("Ann", "Roll");
        assertThat(thrown.buttons().get(0))
                .extracting(Button::steadyLabel)
                .noneMatch(label -> label.matches(".*\\d.*"));
        Reply held = chat.tap("Ann", "Hold");
        assertThat(List.of(stage(thrown), stage(held))).containsExactly(Reply.Stage.MOVE, Reply.Stage.URGENT);
        assertThat(held.toast()).endsWith("Ann banked 5.\nBo, your turn.\nAnn 5 · Bo 0");
    }

    @Test
    void whereTheBotIsNoMemberADeadlineIsSettledAtTheNextPress() {
        chat.asOutsider().dice(5, 4, 3).expect("""
        Ann: /new pig
        Bo: /join
        -- 10 min pass --
        > (nothing)
        Ann taps [Roll]
        > Ann has 5 at stake.
        -- 119 s pass --
        Bo taps [Roll]
        > (private) Not your turn: Ann is up.
        Bo taps [Roll]
        > Bo has 4 at stake.
        > Before: Ann ⏰ +5
        """);
    }

    @Test
    void aToastTellsWhatTheComputerDid() {
        chat.dice(5, 6, 6, 6, 6).expect("Ann: /new pig\nAnn: /computer normal\nAnn taps [Roll]");

        assertThat(chat.tap("Ann", "Hold").toast()).contains("Ann banked 5", "Normal +24");
    }

    @Test
    void aBystandersMoreChangesNothingForTheOthers() {
        chat.expect("Ann: /new yatzy\nBo: /join");
        Reply board = chat.say("Ann", "/roll");
        assertThat(chat.tap("Ann", board, "More").place()).isInstanceOf(Reply.Board.class);
        for (String bystander : List.of("Bo", "Cy")) {
            assertThat(Chat.shown(chat.tap(bystander, board, "More")))
                    .startsWith("(private)")
                    .contains(bystander.equals("Bo") ? "[Leave]" : "[Rules]")
                    .doesNotContain("(posted)");
        }
    }

    @Test
    void aTurnsTimerStartsOverWhenTheBotIsInvitedBack() {
        chat.dice(2).expect("Ann: /new pig\nBo: /join\nAnn: /roll");
        chat.pass(Duration.ZERO);
        chat.bot().removed(chat.server()).join();
        assertThat(chat.pass(Duration.ofHours(1))).isEmpty();
        chat.bot().joined(chat.server(), "en", greeting -> {}).join();

        assertThat(chat.pass(Duration.ofSeconds(1))).isEmpty();
        assertThat(chat.pass(Duration.ofMinutes(1)))
                .singleElement()
                .satisfies(reminder -> assertThat(Chat.shown(reminder)).contains("@Ann"));
    }

    @Test
    void theWelcomeShowsSnydAndOneEntryForAFamily() {
        assertThat(answer("Ann", "/start")).contains("Snyd");
        assertThat(Chat.shown(chat.tap("Ann", "More")))
                .contains("Dice100", "Twos")
                .doesNotContain("Pig", "Pick", "American");
    }
}
