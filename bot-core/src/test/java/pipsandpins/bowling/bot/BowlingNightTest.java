package pipsandpins.bowling.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.bowling.Lane;
import pipsandpins.bowling.bot.lane.LaneNight;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.User;
import pipsandpins.store.GoldenJson;
import pipsandpins.text.Ids;

public class BowlingNightTest extends ChatTest {
    private void balls(String who, String balls) {
        Stream.of(balls.strip().split(" ")).forEach(ball -> chat.say(who, "/ball " + ball));
    }

    /** The test's clock stands on Wednesday 4 March 2026. */
    @ParameterizedTest
    @CsvSource({
        "yesterday, 2026-03-03",
        "i går, 2026-03-03",
        "Friday, 2026-02-27",
        "i fredags, 2026-02-27",
        "wed, 2026-03-04",
        "last wednesday, 2026-02-25",
        "lørdag, 2026-02-28",
        "2026-01-02, 2026-01-02",
        "24 dec, 2025-12-24",
        "13/2, 2026-02-13",
        "1.2., 2026-02-01",
        "5/2/2026, 2026-02-05"
    })
    void aGameCanBeDated(String typed, String day) {
        assertThat(answer("Ann", "/bowl 187 date=" + typed)).contains("Recorded for " + day);
        assertThat(answer("Ann", "/games")).contains(day + " 187");
    }

    @Test
    void whatCouldMeanTwoThingsIsAskedAbout() {
        chat.expect("""
        Ann: /bowl 187 date=2027-01-02
        > (private) January 2, 2027 has not come yet. Check the year, and the order of day and month.
        Ann: /bowl 95 88 102 285 date=1/2/2026 for=Ned Palm
        > [95 88 102 = 285] [95 88 102 285 = 570] [Cancel]
        Bo taps [= 285]
        > (private) That question is for whoever sent the command.
        Ann taps [= 285]
        > [February 1, 2026] [January 2, 2026] [Cancel]
        Ann taps [January]
        > Series: 95 + 88 + 102 = 285
        Ann taps [January]
        > (private) That question is answered or has expired. Send the command again if you need to.
        Ann: /bowl 115 for=Ned
        > [Ned Palm] [Ned (new)] [Cancel]
        Ann taps [Ned Palm]
        Ann: /stats ned
        > 🎳 Average 100: 400 pins in 4 games
        Ann: /lane Ann Ned
        > [Ned Palm] [Ned (new)] [Cancel]
        Ann taps [(new)]
        > Ned ·············· 0, max 300
        """);
    }

    @Test
    void anUnknownOptionIsNeverPartOfAValue() {
        chat.expect("""
        Ann: /bowl 187 for=Ann Berg dat=2026-01-02
        > (private) /bowl has no option dat. Did you mean date=?
        Ann: /lane Ann, Bo colour=red
        > (private) /lane has no option colour. It takes players, format.
        Ann: /bowl X X X X X X X X X XXX=300
        > Total: 300
        Ann: /bowl 95 88 72
        > If these are totals, write 95 88 72 = 255
        """);
        assertThat(Chat.shown(chat.send(
                        "Ann",
                        new Input.Slash(
                                "bowl", Map.of("throws", "187", "for", "Bo dat=2026-01-02"), Input.Attached.NOTHING))))
                .contains("has dat= in it");
    }

    @Test
    void theWeeksHandicapComesFromTheAverageBeforeThatNight() {
        chat.say("Ann", "/bowl 177 177 177 date=2026-02-10");
        chat.say("Ann", "/bowl 130");
        assertThat(answer("Bo", "/top bowling handicap week")).containsPattern("Ann +150 +20\\b");
    }

    @Test
    void aBowlerOrAnAdminCorrectsAndRemovesGames() {
        chat.expect("""
        Ann: /bowl 101 102 103 104 105 106 107 108 109 date=yesterday
        Ann: /bowl X X X X X X X X X XXX
        Bo: /games Ann
        > #1 2026-03-04 300
        > #2 2026-03-03 109
        Bo taps [109]
        > (private) Only the bowler or an admin can change a result.
        Ann taps [109]
        > Or type /correct Ann 2 187 or /correct Ann 2 date=yesterday
        Ann taps [+10]
        Ann taps [+1]
        Ann taps [Save 120]
        > ✏️ Ann: 109 is now 120.
        Bo taps [Next]
        > #10 2026-03-03 101
        Admin taps [101]
        Admin taps [Remove]
        Ann: /correct Ann 1 date=friday
        Ann: /stats
        > 🎳 Average 128: 1155 pins in 9 games
        > Strikes 100% (12 of 12)
        Ann: /correct Ann 9 X 7/
        > (private) Give one finished game: its total from 1 to 300, or all its balls.
        Ann: /correct Ann 10 72
        > (private) Ann has no game #10. /games shows their numbers.
        Ann: /correct Ann 9 72
        """);
        assertThat(answer("Ann", "/stats")).contains("927 pins").doesNotContain("Strikes");
        assertThat(Chat.shown(chat.in("another club", "general").say("Admin", "/correct Admin 1 200")))
                .contains("no game #1");
    }

    @Test
    void guestsAreRenamedMergedAndErasedInOneServerOnly() {
        chat.in("another club", "general").say("Bo", "/lane Ned");
        chat.in("club", "general")
                .expect("""
        Bo: /bowl 100 for=Ned
        Bo: /bowl 200 for=Edward
        Bo: /lane Ned
        Admin: /guest rename Ned to=Ned Palm
        > Ned is now called Ned Palm, in later imports too.
        Bo: /ball X
        > Ned Palm: X in frame 1.
        Admin: /guest merge Ned Palm to=Edward
        Admin taps [Confirm]
        Bo: /bowl 150 for=Ned
        Admin: /guest rename Edward to=Ned
        Bo: /stats Ned Palm
        > 📊 Ned
        > 🎳 Average 150: 450 pins in 3 games
        Admin: /guest erase Ned
        Admin taps [Confirm]
        Bo: /games Ned
        > (private) I found no such bowling result for Ned. Check the name in /top bowling
        Bo: /ball X
        > Someone: X in frame 2.
        """)
                .in("another club", "general")
                .expect("Bo: /ball 7\n> Ned: 7 in frame 1.");
    }

    @Test
    void everyKindOfApostropheMatches() {
        chat.say("Bo", "/bowl 100 for=O'Neil");
        chat.say("Bo", "/bowl 120 for=O’Neil");
        assertThat(answer("Bo", "/stats o´neil")).contains("O'Neil", "220 pins in 2 games");
    }

    @Test
    void aNewNameShowsAfterAnyCommand() {
        chat.say("Ann", "/bowl 150");
        chat.bot()
                .handle(
                        new Request(
                                "renamed",
                                Chat.channel("club", "general"),
                                new User("id-" + Ids.of("Ann"), "Annika", ""),
                                new Input.Typed("/top", true, Input.Attached.NOTHING),
                                new Request.Context("en", () -> false, Map.of(), false)),
                        reply -> {})
                .join();
        assertThat(answer("Bo", "/top bowling high")).contains("Annika");
    }

    @Test
    void lanesRunSideBySideAndATypedBallFindsItsOwn() {
        chat.expect("""
        Ann: /lane Ann, Bo
        Cy: /lane Di, Ed
        > 🎳 Lane 2 · game 1
        Ann: /ball X
        > Ann: X in frame 1.
        Cy: /ball 7 2
        > Di: 7 2 in frame 1.
        Flo: /ball 5
        > (private) Which lane? Press on its card, or add one of these: lane=1 (Ann), lane=2 (Di).
        Flo: /ball 5 lane=2
        > Ed: 5 in frame 1.
        Flo: /lane Flo, Di
        > (private) Di is bowling on lane 2. Finish there, or end it with /close lane=2
        Flo: /lane Flo, Gus
        Flo: /lane Flo, Guy
        > This replaces lane 3, where nobody had bowled yet.
        """);
    }

    @Test
    void bowlersAreSkippedAddedAndSwappedOut() {
        chat.expect("""
        Ann: /lane Ann, Bo, Cy
        Ann: /ball X
        Ann taps [Skip]
        > Cy is up, frame 1.
        Ann: /undo
        > Bo is up, frame 1.
        Ann: /skip
        Ann: /ball 9-
        Ann: /ball X
        > Bo is up, frame 1.
        -- restart --
        Ann: /ball 81
        > Bo is up, frame 2.
        Ann: /add Di
        > Di is up, frame 1.
        Ann: /swap Di to=Ed
        > Ed is up, frame 1.
        Ann: /swap Ann
        > Ann has left the lane.
        Bo: /undo
        > Bo is up, frame 1, with 2 pins standing. 📍 Which?
        """);
    }

    @Test
    void aFinishedGameIsRecordedThoughTheLaneIsLeftAndThatNightEnds() {
        Reply card = chat.say("Ann", "/lane Ann, Bo");
        balls("Ann", "9- ".repeat(19));
        assertThat(answer("Ann", "/stats")).contains("90 pins in 1 game");

        chat.pass(Duration.ofDays(7));
        assertThat(answer("Ann", "/ball 9-")).contains("That night is over");
        assertThat(Chat.shown(chat.tap("Ann", card, "9"))).contains("That night is over");
        chat.say("Ann", "/lane Cy");
        assertThat(answer("Ann", "/stats")).contains("90 pins in 1 game");
    }

    @Test
    void statisticsCountFirstBallsAndOnlyTheLeavesThatWereThrownAt() {
        chat.say("Ann", "/bowl 9/ 9- S8/ S71 S72 X X 54 -9 XX9");
        assertThat(answer("Ann", "/stats"))
                .contains("First ball: 7.8 pins", "Single pins 50% (1 of 2)", "Splits 33% (1 of 3)");
    }

    @Test
    void twoOnOneLaneAreLinkedOnlyOnceItIsClosed() {
        chat.expect("""
    Ann: /lane Ann, Ned
    Admin: /link Ned Ann
    Admin taps [Confirm]
    > (private) Ned and Ann are both on lane 1. Link them once it is closed.
    Ann: /close
    Admin taps [Confirm]
    """);
        assertThat(chat.database()
                        .read(LaneNight.FORM::in, lanes -> lanes.on(chat.server()))
                        .get(0)
                        .game()
                        .lane()
                        .bowlers())
                .extracting(Lane.Bowler::id)
                .doesNotHaveDuplicates();
    }

    @Test
    void yourOwnGamesNeedNoName() {
        chat.expect("""
    Ann: /bowl 150 170
    Ann: /correct 1 160
    > ✏️ Ann: 170 is now 160.
    Ann: /remove 150
    > Remove this from Ann's results?
    Ann taps [150]
    Ann: /stats
    > 🎳 Average 160: 160 pins in 1 game
    Ann: /top lastmonth
    > 🏆 No results last month.
    Ann taps [All time]
    > Leaders · all time
    """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lane", "lane-skipped"})
    void storedFieldsKeepTheirNames(String name) throws IOException {
        GoldenJson.assertReadAndWrittenAsItIs(name, LaneNight.FORM);
    }
}
