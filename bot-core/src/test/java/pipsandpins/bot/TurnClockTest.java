package pipsandpins.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pipsandpins.ChatTest;
import pipsandpins.chat.FrontEnd;
import pipsandpins.store.Location;

public class TurnClockTest extends ChatTest {
    @BeforeEach
    void twoAtTheTable() {
        chat.dice(5, 4, 3).say("Ann", "/new pig");
        chat.say("Bo", "/join");
    }

    @Test
    void oneReminderComesAndThenTheTurnIsBankedAndPassed() {
        chat.expect("""
        Ann: /roll
        -- 59 s pass --
        > (nothing)
        -- 1 s pass --
        > ⏰ Ann has 60 seconds left.
        > @Ann, roll or hold?
        Cy: /join
        -- 59 s pass --
        > (nothing)
        -- 1 s pass --
        > ⏰ Ann ran out of time and banked 5.
        > @Bo, your turn.
        """);
    }

    @Test
    void aMoveJustBeforeTheDeadlineCountsAndRestartsTheClock() {
        chat.expect("""
        -- 60 s pass --
        > ⏰ Ann has 60 seconds left.
        -- 59 s pass --
        Ann: /roll
        > Ann has 5 at stake.
        -- 59 s pass --
        > (nothing)
        """);
    }

    @Test
    void threeMissesInARowForfeitTheGame() {
        chat.say("Ann", "/roll");
        for (int miss = 1; miss < 3; miss++) {
            chat.pass(Duration.ofMinutes(1));
            chat.pass(Duration.ofMinutes(1));
            chat.dice(2).say("Bo", "/roll");
            chat.say("Bo", "/hold");
        }
        chat.expect("""
        -- 1 min pass --
        > ⏰ Ann has 60 seconds left.
        -- 1 min pass --
        > Ann missed 3 turns in a row and is out.
        > 🏆 Bo wins by forfeit.
        -- 10 min pass --
        > (nothing)
        Bo: /top pig
        > 1 Bo     1     1 ‹
        > 2 Ann    0     1
        """);
    }

    @Test
    void downtimeCostsNobodyATurnYetTheDeadlineSurvives() {
        chat.say("Ann", "/roll");
        chat.clock.pass(Duration.ofHours(5));
        chat.expect("""
        -- restart --
        -- 1 s pass --
        > (nothing)
        -- 59 s pass --
        > ⏰ Ann has 60 seconds left.
        -- 60 s pass --
        > ⏰ Ann ran out of time and banked 5.
        """);
    }

    @Test
    void clocksStopWhenTheLimitIsLiftedOrTheBotRemoved() {
        chat.say("Admin", "/settings turn off");
        assertThat(chat.pass(Duration.ofMinutes(5))).isEmpty();
        chat.say("Admin", "/settings turn 2 min");
        chat.say("Ann", "/roll");
        chat.bot().removed(chat.server()).join();
        assertThat(chat.pass(Duration.ofMinutes(5))).isEmpty();
    }

    @Test
    void aMoveThatCouldNotBeSavedCostsNoTurn() {
        chat.expect("-- 60 s pass --\n> ⏰ Ann has 60 seconds left.\n-- 59 s pass --");
        try (Handle other = Jdbi.open(location.url())) {
            other.execute(location instanceof Location.Sqlite ? "BEGIN IMMEDIATE" : "BEGIN; LOCK TABLE events");
            assertThat(answer("Ann", "/roll")).contains("not saved");
            other.execute("ROLLBACK");
        }
        chat.expect("-- 1 s pass --\n-- 59 s pass --\n-- 1 s pass --\n> ⏰ Ann has 60 seconds left.");
    }

    @Test
    void aClockThatIsSetBackLeavesNoTurnWaitingForIt() {
        chat.pass(Duration.ofSeconds(1));
        assertThat(chat.pass(Duration.ofHours(-1))).isEmpty();
        chat.expect(
                "-- 60 s pass --\n> ⏰ Ann has 60 seconds left.\n-- 60 s pass --\n> Ann never moved, and has left the table.");
    }

    @Test
    void aProcessThatStoodStillCostsNoTurn() {
        FrontEnd frontEnd = mock(FrontEnd.class);
        when(frontEnd.owns(any())).thenReturn(true);
        when(frontEnd.status()).thenReturn(new FrontEnd.Status(Optional.of(Instant.EPOCH), 0, 0));
        TurnClock clock = chat.bot().turnClock(frontEnd, () -> TimeUnit.MILLISECONDS.toNanos(chat.clock.millis()));
        chat.clock.pass(Duration.ofMinutes(5));
        clock.tick().join();
        verify(frontEnd, never()).post(any());
    }
}
