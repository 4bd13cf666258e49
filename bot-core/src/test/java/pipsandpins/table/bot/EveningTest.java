package pipsandpins.table.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.engine.Monitor;

/** Latecomers, breaks, slips and troublemakers. */
public class EveningTest extends ChatTest {
    @Test
    void someoneRefusedASeatIsOfferedANewTableOfTheSameGame() {
        chat.say("Ann", "/new yatzy");
        for (String box : List.of("ones", "twos", "threes", "fours", "fives")) {
            chat.say("Ann", "/roll");
            chat.say("Ann", "/score " + box);
        }
        chat.expect("""
    Bo taps [Join]
    > (private) Too late to join: the fifth round is over.
    Bo taps [New Yatzy table]
    > 🎲 Yatzy · who's in?
    > In: Bo
    """);
    }

    @Test
    void aLatecomerCatchesUpOnceTheTurnUnderWayHasEnded() {
        chat.expect("""
    Ann: /new yatzy
    Ann: /roll
    Ann: /score ones
    Ann: /roll
    Ann: /score twos
    Ann: /roll
    Bo: /join
    Bo: /roll
    > (private) Not your turn: Ann is up.
    Ann: /score threes
    > 🎲 Yatzy · round 1 of 15
    > @Bo, your turn: you play on until you have caught up.
    Bo: /roll
    Bo: /score ones
    Bo: /roll
    Bo: /score twos
    Bo: /roll
    Bo: /score threes
    > 🎲 Yatzy · round 4 of 15
    > @Ann, your turn.
    """);
    }

    @Test
    void aTableThatEveryoneLeftParksItselfAndResumesWithFullTime() {
        chat.dice(5, 4).expect("""
    Ann: /new pig
    Bo: /join
    Ann: /roll
    Ann: /hold
    Bo: /roll
    -- 1 min pass --
    > ⏰ Bo has 60 seconds left.
    -- 1 min pass --
    > ⏰ Bo ran out of time and banked 4.
    -- 1 min pass --
    > ⏰ Ann has 60 seconds left.
    -- 1 min pass --
    > ⏸ On a break, with the clock stopped. Any player's press carries on.
    -- restart --
    -- 20 days pass --
    > (nothing)
    Cy taps [Resume]
    > (private) You are not in this game. Press Join to take a seat.
    Bo taps [Resume]
    > Bo is back, and the game goes on.
    > @Ann, your turn.
    -- 59 s pass --
    > (nothing)
    -- 2 s pass --
    > ⏰ Ann has 60 seconds left.
    """);
    }

    @Test
    void eachPlayerPausesOnceAndLeavingABreakCrownsNobody() {
        chat.dice(5, 4).expect("""
    Ann: /new pig
    Bo: /join
    Ann: /roll
    Ann: /hold
    Ann: /pause
    > Ann paused the game.
    Bo: /pause
    > (private) The game is on a break already. Press Resume to carry on.
    -- 10 min pass --
    > (nothing)
    Bo: /roll
    > Bo has 4 at stake.
    Ann: /pause
    > (private) You have had your pause in this game. Another player can /pause, and if nobody plays, the game pauses by itself.
    Bo: /pause
    Ann taps [Leave]
    > The game was abandoned.
    Ann: /top pig
    > Nobody is on this board yet. Finish a game of /new pig to get on it.
    """);
    }

    @Test
    void aBoxIsTakenBackByItsOwnerUntilTheNextThrow() {
        chat.dice(6, 6, 6, 2, 2).expect("""
    Ann: /new yatzy
    Bo: /join
    Ann: /roll
    Ann taps [Twos 4]
    Bo: /undo
    > (private) Only Ann can take that turn back.
    -- restart --
    Ann taps [Undo]
    > 6 6 6 2 2
    > ↩ Ann took their turn back.
    Ann taps [Full house 22]
    Ann: /undo
    Ann: /score sixes
    >   Ann    18 18/63
    Bo: /roll
    Ann: /undo
    > (private) There is no turn of yours to take back. That works until the next person throws, and not after a time-out.
    """);
    }

    @Test
    void afterAComputersTurnTheSameHandMovesToAnotherBoxWithNoThrow() {
        chat.dice(6, 6, 6, 2, 2).expect("""
    Ann: /new yatzy
    Ann: /computer easy
    Ann: /roll
    Ann: /score twos
    Ann: /undo
    > Ann, fill a box.
    Ann: /roll
    > (private) That was your third throw. Fill a box: tap one, or type /score and its name.
    Ann: /score house
    > 🎲 Yatzy · round 2 of 15
    > Ann scored 22 in Full house.
    """);
    }

    @Test
    void undoInAnotherGameSaysWhyNot() {
        chat.expect("""
    Ann: /new pig
    Ann: /undo
    > (private) Nothing can be taken back in Pig, since every choice is followed by a throw or the next player.
    """);
    }

    @Test
    void boxesThatScoreNothingAreOneStepFurtherAway() {
        chat.dice(6, 6, 6, 2, 2).say("Ann", "/new yatzy");
        assertThat(answer("Ann", "/roll"))
                .contains("[Sixes 18]", "[Strike a box]")
                .doesNotContain("[Ones");
        assertThat(Chat.shown(chat.tap("Ann", "Strike a box")))
                .contains("[Ones]", "[Back]")
                .doesNotContain("[Sixes");
        assertThat(Chat.shown(chat.tap("Ann", "Ones"))).contains("Ann struck out Ones.");
    }

    @ParameterizedTest
    @CsvSource({"/yatzy, Yatzy", "/pig, Pig", "/gris, Pig", "/tvåor, Twos & Fives", "/dice100, Dice100"})
    void aGamesNameOpensItAndIsInNoMenu(String typed, String game) {
        assertThat(answer("Ann", typed)).startsWith("🎲 " + game + " · who's in?");
        assertThat(chat.bot().menu().commands()).noneMatch(command -> typed.equals("/" + command.name()));
    }

    @Test
    void whoTookHintsIsToldAtTheEndAndDetailsFollowTheirReader() {
        chat.dice(6, 6).expect("""
    Ann: /new pig goal=10
    Bo: /join
    Ann: /roll
    Ann: /hint
    Ann: /roll
    > 💡 Took hints: Ann
    Bo taps [Details]
    > 💡 Took hints: Ann
    """);
        assertThat(Chat.shown(chat.speaking("sv").tap("Bo", "Details"))).startsWith("(private) 🔍 Gris i detalj");
    }

    @Test
    void theHostTurnsHintsOffBeforeTheFirstThrow() {
        chat.dice(6).expect("""
    Ann: /new pig
    Bo: /join
    Ann taps [Options]
    Ann taps [Turn hints off]
    > No hints in this game.
    Ann: /roll
    Ann: /hint
    > (private) Hints are turned off in this game.
    Ann: /odds pig
    > (private) Hints are turned off in this game.
    Ann taps [Turn hints off]
    > (private) The options are fixed once the first dice are thrown.
    """);
    }

    @Test
    void anAdminKeepsAKickedPlayerOutAndLetsThemBackIn() {
        chat.expect("""
    Ann: /new pig
    Bo: /join
    Admin: /kick Bo
    > (private) Bo is out of this game. Keep them out of this server's other tables too?
    Admin taps [Keep them out]
    -- restart --
    Bo: /new yatzy
    > (private) An admin keeps you out of this server's dice tables. Ask one to lift that with /kick.
    """);
        chat.in("club", "other").expect("""
    Cy: /new pig
    Bo: /join
    > (private) An admin keeps you out of this server's dice tables. Ask one to lift that with /kick.
    Admin: /kick
    > [Let Bo back in]
    """);
        chat.tap("Bo", "Let Bo back in");
        assertThat(chat.outcome()).isEqualTo(Monitor.Outcome.REFUSED);
        chat.expect("""
    Admin taps [Let Bo back in]
    Bo: /join
    > Bo joined.
    """);
    }

    @Test
    void aKeepOutOutlastsAnErasureUnderNoName() {
        chat.expect("""
        Ann: /new pig
        Bo: /join
        Admin: /kick Bo
        Admin taps [Keep them out]
        Bo: /forget
        Bo taps [Confirm]
        Bo: /join
        > (private) An admin keeps you out of this server's dice tables. Ask one to lift that with /kick.
        Cy: /join
        Admin: /kick
        > [Let an erased player back in]
        Admin taps [back in]
        Bo: /join
        > Bo joined.
        """);
    }

    @Test
    void oddsOfAGameLeadToItsHint() {
        chat.dice(2, 3, 3, 3, 5).say("Ann", "/new yatzy");
        chat.say("Ann", "/roll");
        assertThat(answer("Ann", "/odds yatzy")).contains("/hint gives the best move");
        assertThat(Chat.shown(chat.tap("Ann", "Hint"))).contains("Keep 3 3 3");
    }

    @Test
    void aQuestionCanBeCancelled() {
        chat.expect("""
    Ann: /new pig
    Bo: /join
    Ann: /reset
    Ann taps [Cancel]
    > Cancelled. Nothing has changed.
    Ann: /status
    > In: Ann, Bo
    """);
    }

    @Test
    void theSealIsOnTheFirstBoardAndThenUnderMore() {
        assertThat(Chat.shown(chat.dice(5).say("Ann", "/new pig"))).contains("sealed as");
        assertThat(answer("Ann", "/roll")).doesNotContain("sealed as");
        assertThat(Chat.shown(chat.tap("Ann", "More"))).contains("sealed as");
    }

    @Test
    void swedishAndDanishFiguresTakeAComma() {
        assertThat(Chat.shown(chat.speaking("sv").say("Ann", "/hint yatzy"))).contains("248,4");
        assertThat(Chat.shown(chat.speaking("da").say("Ann", "/odds 2d6")))
                .containsPattern("\\d,\\d")
                .doesNotContainPattern("\\d\\.\\d");
    }

    @Test
    void aSecondLatecomerWaitsUntilTheFirstHasCaughtUp() {
        chat.say("Ann", "/new yatzy");
        for (String box : List.of("ones", "twos", "threes", "fours")) {
            chat.say("Ann", "/roll");
            chat.say("Ann", "/score " + box);
        }
        chat.expect("""
    Bo: /join
    Bo: /roll
    Bo: /score ones
    Cy: /join
    > Bo, your turn: you play on until you have caught up.
    """);
    }

    @Test
    void aBreakGoesOnWhilePeopleJoinOrAreRemoved() {
        chat.dice(5).expect("""
    Ann: /new pig
    Bo: /join
    Cy: /join
    Ann: /roll
    Bo: /pause
    Ann: /kick Cy
    Di taps [Join]
    Ann: /resume
    > ⏸ On a break, with the clock stopped. Any player's press carries on.
    > [🎲 Roll] [✋ Hold 5] [▶ Resume] [Leave] [Join]
    """);
    }

    @Test
    void aKickCanBeForOneGameOnly() {
        chat.expect("""
    Ann: /new pig
    Bo: /join
    Admin: /kick Bo
    Admin taps [Just this game]
    > Bo is out of this game only.
    Bo: /new yatzy
    > In: Bo
    """);
    }

    @Test
    void twoQuestionsInARowCanBothBeCancelled() {
        for (String command : List.of("/forget", "/erase")) {
            assertThat(Chat.shown(chat.tap("Admin", chat.say("Admin", command), "Cancel")))
                    .startsWith("Cancelled.");
        }
    }

    @Test
    void undoAfterOnesOwnGameIsAboutThatGameWhoeverPlayedSince() {
        chat.dice(6, 6).expect("""
    Ann: /new pig goal=10
    Ann: /roll
    Ann: /roll
    Bo: /new yatzy
    Ann: /undo
    > (private) Nothing can be taken back in Pig, since every choice is followed by a throw or the next player.
    """);
    }
}
