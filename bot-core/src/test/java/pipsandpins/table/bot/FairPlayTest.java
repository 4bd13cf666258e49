package pipsandpins.table.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;

public class FairPlayTest extends ChatTest {
    /** Each joins, and then each banks a 2. */
    private void everyoneHasATurn(String... players) {
        chat.say(players[0], "/new pig");
        Stream.of(players).skip(1).forEach(player -> chat.say(player, "/join"));
        for (String player : players) {
            chat.dice(2).say(player, "/roll");
            chat.say(player, "/hold");
        }
    }

    @Test
    void aResetTakesMostOfThoseWhoHaveHadATurn() {
        everyoneHasATurn("Ann", "Bo", "Cy");
        chat.expect("""
        Di: /join
        Di: /reset
        > (private) Only those who have had a turn can abandon the game. You can /leave.
        Bo: /reset
        Di taps [Confirm]
        > (private) Only those who have had a turn can abandon the game. You can /leave.
        Bo taps [Confirm]
        > Bo wants to call it off. That takes /reset from 1 more.
        Bo taps [Confirm]
        > (private) You have asked already. It takes 1 more.
        -- restart --
        Cy taps [Confirm]
        > The game was abandoned.
        """);
    }

    @Test
    void theHostSeatsAndKicksAndThatPassesOn() {
        everyoneHasATurn("Ann", "Bo", "Cy");
        chat.expect("""
        Bo: /computer
        > (private) Only the host, Ann, or an admin can do that.
        Ann: /computer easy
        Di: /join
        Ann: /kick Bo
        > (private) Bo has had a turn, so only an admin can remove them.
        Ann: /leave
        Ann: /join
        Ann: /kick Di
        > (private) Only the host, Bo, or an admin can do that.
        Bo: /kick @di_handle
        > Di was removed.
        Di: /join
        > (private) You were removed from this game. /new opens another table.
        Bo: /kick easy
        > 🤖 Easy was removed.
        Bo: /computer perfect
        > 🤖 Perfect joined.
        Bo: /kick Zed
        > (private) Nobody called “Zed” is playing here. Choose from Ann, Bo, Cy, 🤖 Perfect.
        Admin: /kick Cy
        > Cy was removed.
        """);
    }

    @Test
    void aKickIsNeitherAWinNorALoss() {
        everyoneHasATurn("Ann", "Bo");
        assertThat(answer("Admin", "/kick Bo")).contains("Ann, your turn").doesNotContain("forfeit");
        chat.say("Ann", "/reset");
        assertThat(answer("Bo", "/stats")).contains("no results");
    }

    @Test
    void someoneWhoNeverMovesIsDroppedAndNoWinCountsAgainstThem() {
        chat.dice(6, 6, 6, 6).expect("""
        Ann: /new pig goal=10
        Bo: /join
        Ann: /roll
        Ann: /roll
        > 🏆 Ann wins with 12!
        Ann taps [Again]
        -- 1 min pass --
        > ⏰ Bo has 60 seconds left.
        -- 1 min pass --
        > Bo never moved, and has left the table.
        Ann: /roll
        Ann: /roll
        Ann: /top pig
        > Nobody is on this board yet. Finish a game of /new pig to get on it.
        Bo: /stats
        > (private) Bo has no results here yet. Finish a dice game with /roll, or record a game with /bowl 187
        """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/leave", "/reset", "/new"})
    void walkingAwayFromAComputerIsALoss(String how) {
        chat.dice(1, 6, 6, 6, 6).expect("""
        Ann: /new pig
        Ann: /computer
        Ann: /roll
        Ann: /kick computer
        > (private) 🤖 Normal is ahead of you. Play on, or /leave and take the loss.
        -- 15 min pass --
        """);
        assertThat(answer("Ann", how)).contains("🤖 Normal wins by forfeit.");
        assertThat(answer("Ann", "/stats")).contains("0 of 1 against computers").doesNotContain("alone");
    }

    @Test
    void whoeverIsRecordedForIsToldAndCanTakeItBack() {
        chat.expect("""
        Bo: /bowl 200
        Ann: /bowl = 31 for=Bo
        > @Bo: this is recorded in your name. If it is wrong, /games lets you correct or remove it.
        Cy taps [Undo]
        > (private) Only the bowler, whoever recorded this, or an admin can undo it.
        Bo taps [Undo]
        Ann: /bowl 132 for=Bo
        Cy: /remove Bo
        > (private) Only the bowler or an admin can change a result.
        Bo: /remove Bo
        Cy taps [Remove 132]
        > (private) Only the bowler or an admin can change a result.
        Bo taps [Remove 132]
        Bo: /stats
        > 🎳 Average 200: 200 pins in 1 game
        """);
    }

    @Test
    void repeatsOfWhatOnlyShowsSomethingGoPrivate() {
        chat.withLimits();
        assertThat(Stream.of(
                                "/rules",
                                "/rules",
                                "/rules pig",
                                "/rules pick",
                                "/top",
                                "/start",
                                "/rules twos",
                                "/roll 2d6")
                        .map(text -> chat.say("Ann", text).place() == Reply.Simply.PUBLIC))
                .containsExactly(true, false, true, true, true, true, false, true);
        assertThat(chat.say("Bo", "/rules").place()).isEqualTo(Reply.Simply.PUBLIC);
        chat.clock.pass(Duration.ofMinutes(1));
        assertThat(chat.say("Ann", "/rules").place()).isEqualTo(Reply.Simply.PUBLIC);
    }

    @Test
    void whereNothingIsPrivateTheyGetOneNotice() {
        chat.withLimits().lacking(Request.Ability.WHISPER, "");
        assertThat(IntStream.range(0, 80)
                        .mapToObj(again -> chat.say("Ann", "/help"))
                        .filter(reply -> reply.place() != Reply.Simply.NOWHERE))
                .extracting(reply -> reply.text().toString().substring(0, 17))
                .containsExactly("🎲 Pips & Pins\nDi", "I have just shown");
    }

    @Test
    void aHintBetweenLeavingAndComingBackToTheSameDiceCounts() {
        chat.say("Ann", "/new yatzy pace=together");
        chat.say("Bo", "/join");
        chat.say("Bo", "/roll");
        chat.say("Bo", "/leave");
        assertThat(answer("Bo", "/hint yatzy hand=44514 throws=2")).contains("no ladder points");
    }
}
