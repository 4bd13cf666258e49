package pipsandpins.table.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;

public class ChannelTablesTest extends ChatTest {
    private static Reply.Stage stage(Reply reply) {
        return ((Reply.Board) reply.place()).stage();
    }

    @Test
    void tablesRunSideBySideAndATypedMoveGoesToOnesOwn() {
        chat.dice(3, 4, 5).expect("""
        Ann: /new pig
        Bo: /new pig goal=20
        Ann: /roll
        Bo: /roll
        Ann: /roll
        > Ann has 8 at stake.
        > First to 100.
        Bo: /hold
        > Bo banked 4.
        > First to 20.
        Cy: /roll
        > Cy joined.
        > First to 20.
        Bo: /new
        > (private) You are in a game here already. /status shows it, and /leave frees you for another.
        """);
    }

    @Test
    void aNinthTableWaitsUntilOneIsIdleAndASlowOneNeverIs() {
        chat.say("P0", "/new pace=slow");
        IntStream.range(1, 8).forEach(number -> chat.say("P" + number, "/new pig"));
        chat.expect("""
        Ann: /new
        > (private) All 8 tables here are in use. Join one, or wait for a game to end.
        P7: /new pick
        -- 15 min pass --
        Ann: /new twos
        P0: /status
        > Slow pace: a day for each turn.
        P1: /leave
        > (private) You are not in this game.
        P2: /leave
        > The game was abandoned.
        """);
    }

    @Test
    void theBoardsRollSeatsANewcomerWhoLeavesATableWhereTheyHaveNotMoved() {
        Reply anns = chat.say("Ann", "/new pig");
        chat.say("Bo", "/new pick");
        chat.say("Cy", "/join");
        assertThat(Chat.shown(chat.tap("Cy", anns, "Roll")))
                .containsSubsequence("Pig", "In: Ann, Cy\n", "Cy joined.", "(posted) 🎲 Pick", "In: Bo\n");
    }

    @Test
    void aRollRevivesNoAbandonedGameButItsPlayerCanAskForIt() {
        chat.dice(5, 3, 4).say("Ann", "/new pig");
        Reply old = chat.say("Ann", "/roll");
        chat.clock.pass(Duration.ofDays(3));
        assertThat(Chat.shown(chat.tap("Bo", old, "Join"))).contains("Nobody has played that game for days");
        assertThat(Chat.shown(chat.tap("Bo", old, "Roll")))
                .contains("Bo has 3 at stake")
                .doesNotContain("Ann");
        chat.expect("Ann: /status\nAnn: /roll\n> Ann has 9 at stake.");
        chat.clock.pass(Duration.ofDays(3));
        assertThat(answer("Ann", "/roll")).contains("Dice100").doesNotContain("Bo");
    }

    @Test
    void aRematchLeavesOutWhoeverSitsElsewhereAndALatecomerJoinsIt() {
        chat.dice(2, 6, 6).expect("""
        Ann: /new pig goal=10
        Bo: /join
        Ann: /roll
        Ann: /hold
        Bo: /roll
        Bo: /roll
        > 🏆 Bo wins with 12!
        Bo: /new twos
        """);
        assertThat(Chat.shown(chat.tap("Ann", "Again"))).doesNotContain("Bo");
        assertThat(Chat.shown(chat.tap("Cy", "Again"))).contains("Ann", "Cy joined.");
    }

    @Test
    void aTurnIsAnnouncedAnewToAPlayerWhoHasBeenAway() {
        chat.dice(1, 1, 1).expect("Admin: /settings turn off\nAnn: /new pig\nBo: /join");
        assertThat(stage(chat.say("Ann", "/roll"))).isEqualTo(Reply.Stage.URGENT);
        chat.clock.pass(Duration.ofMinutes(3));
        assertThat(stage(chat.say("Bo", "/roll"))).isEqualTo(Reply.Stage.FRESH);
        assertThat(stage(chat.say("Ann", "/roll"))).isEqualTo(Reply.Stage.URGENT);
    }

    @Test
    void aSlowTurnIsAnnouncedAndLastsADayThroughRestarts() {
        chat.dice(1, 4).expect("Ann: /new pig slow\nBo: /join");
        Reply passed = chat.say("Ann", "/roll");
        assertThat(stage(passed)).isEqualTo(Reply.Stage.FRESH);
        assertThat(Chat.shown(passed)).contains("@Bo, your turn.");
        chat.expect("""
        Bo: /roll
        -- 719 min pass --
        > (nothing)
        -- 1 min pass --
        > ⏰ Bo has 12 hours left.
        -- 700 min pass --
        -- restart --
        -- 20 min pass --
        > (nothing)
        -- 40 min pass --
        > ⏰ Bo ran out of time and banked 4.
        """);
    }
}
