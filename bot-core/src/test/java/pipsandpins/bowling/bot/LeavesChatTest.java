package pipsandpins.bowling.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;

/** Leaves from their entry to the statistics, and league games apart from the others. */
public class LeavesChatTest extends ChatTest {
    private static final String GAME = "9{10}/ 9{10}- 9{10}- 9{10}/ 9{10}- 8{7-10}1 9{7}/ X X 9{7}-";

    @BeforeEach
    void setTheZone() {
        chat.say("Admin", "/settings timezone UTC");
    }

    private String tapped(String who, String label) {
        return Chat.shown(chat.tap(who, label));
    }

    private String imported(String csv) {
        Reply preview = chat.upload("Admin", csv.getBytes(UTF_8));
        chat.tap("Admin", preview, "Confirm");
        return Chat.shown(preview);
    }

    @Test
    void statisticsNameTheLeaveToPractise() {
        chat.say("Ann", "/bowl " + GAME);
        assertThat(answer("Ann", "/stats"))
                .contains(
                        "10 pin: 2 of 5 · 7 pin: 1 of 2",
                        "Practise the 10 pin: it costs 30.3 pins a game",
                        "Splits 0% (0 of 1)");
        assertThat(tapped("Bo", "Leaves"))
                .contains("🎳 Ann", "10 pin: 2 of 5\n7 pin: 1 of 2\n7-10: 0 of 1", "over 1 game with leaves");
    }

    @Test
    void belowFiveTriesThereAreCountsButNoVerdict() {
        chat.withPictures().say("Ann", "/bowl 9{10}- X X X X X X X X 9{10}-");
        assertThat(answer("Ann", "/stats week")).contains("10 pin: 0 of 2").doesNotContain("Practise");
        assertThat(tapped("Ann", "Leaves")).contains("this week", "5 times", "(file leaves.png)");
    }

    @Test
    void aFaultNamesTheLeave() {
        assertThat(answer("Ann", "/bowl X 8{10}1"))
                .contains("Frame 2: 8 down leaves 2 standing, so {10} does not fit.");
    }

    @Test
    void aLanesCardOffersLeavesThatOutdateNoCard() {
        chat.say("Ann", "/lane Ann, Bo");
        Reply card = chat.say("Bo", "/ball 8");
        assertThat(Chat.shown(card)).contains("[📍6-10] [📍4-7]");
        chat.tap("Ann", card, "4-7");
        Reply noted = chat.tap("Ann", card, "7-10");
        assertThat(((Reply.Board) noted.place()).stage()).isEqualTo(Reply.Stage.ASIDE);
        assertThat(noted.toast()).contains("Ann: s8{7-10} in frame 1.");
        assertThat(Chat.shown(chat.tap("Cy", card, "/")))
                .contains("s8/", "🎉 Bedposts made!", "Bo is up")
                .doesNotContain("[📍6-10]");
    }

    @Test
    void aLeaveIsTypedWithItsBallOrAfterItAndUndoneWithIt() {
        chat.expect("""
    Ann: /lane
    Ann: /ball 9{10}
    Ann: /ball {7}
    Ann: /ball /
    > Ann: 9{7} / in frame 1.
    Ann: /undo
    Ann: /undo
    Ann: /ball 9/
    > Ann: 9 / in frame 1.
    """);
        assertThat(answer("Ann", "/ball {7}"))
                .contains("the pins left go in braces after a rack's first ball, as in 8{7-10}1");
    }

    @Test
    void onesOwnCommonestComeFirst() {
        chat.say("Ann", "/bowl 9{5}- 9{5}- 9{8}- 8{5-7}- X X X X X 9-");
        chat.say("Ann", "/lane");
        assertThat(answer("Ann", "/ball 9")).contains("[📍5 pin] [📍8 pin] [📍10 pin] [📍7 pin]");
        chat.say("Ann", "/ball -");
        assertThat(answer("Ann", "/ball 8")).contains("[📍5-7] [📍6-10]");
    }

    @Test
    void aGroupThatIgnoresThemForFiveGamesStopsSeeingThemUntilOneIsTyped() {
        chat.say("Ann", "/lane");
        for (int game = 0; game < 5; game++) {
            assertThat(answer("Ann", "/ball 9")).contains("[📍10 pin]");
            chat.say("Ann", "/ball -");
            IntStream.range(0, 9).forEach(frame -> chat.say("Ann", "/ball 8-"));
            chat.tap("Ann", "Next game");
        }
        assertThat(answer("Ann", "/ball 9")).doesNotContain("[📍10 pin]");
        chat.say("Ann", "/ball {10}-");
        assertThat(answer("Ann", "/ball 9")).contains("[📍10 pin]");
    }

    @Test
    void theCardCountsThePendingBonusesThatTheNeedsLineDoes() {
        chat.say("Ann", "/lane Ann, Bo");
        IntStream.range(0, 7).forEach(frame -> chat.expect("Ann: /ball 9-\nAnn: /ball 9-"));
        chat.say("Ann", "/ball X");
        assertThat(answer("Ann", "/ball X"))
                .containsPattern("Ann ·+ 73, max")
                .containsPattern("Bo ·+ 73, max")
                .contains("Ann needs 74 to take the lead: 1 more");
    }

    @Test
    void leavesGoThroughCorrectExportAndImportAndOutlastAReportWithoutThem() {
        chat.say("Ann", "/bowl " + GAME.replaceAll("\\{.*?}", ""));
        assertThat(answer("Ann", "/bowl " + GAME)).contains("Confirm: the same game");
        chat.say("Ann", "/correct throws=" + GAME);
        chat.say("Ann", "/bowl " + GAME.replaceAll("\\{.*?}", "") + " (same)");
        String csv = Chat.file(chat.say("Admin", "/export"), "games.csv");
        assertThat(csv).containsOnlyOnce(GAME);
        chat.in("other", "general");
        imported(csv);
        assertThat(answer("Admin", "/stats Ann")).contains("10 pin: 2 of 5");
    }

    @Test
    void leagueGamesAreKeptApartInStatisticsAndOnTheLeaderboard() {
        chat.say("Ann", "/bowl 110 115 120 date=2026-03-02");
        assertThat(answer("Ann", "/stats") + answer("Ann", "/top bowling")).doesNotContain("League");
        imported("Player,Date,Game 1,Game 2,Game 3,League\nAnn,2026-03-03,170,179,188,Tuesday\n");
        assertThat(answer("Ann", "/stats")).contains("Average 147", "[League] [Other]");
        assertThat(tapped("Ann", "League")).contains("Average 179: 537 pins", "High series 537", "[Other] [All]");
        assertThat(tapped("Ann", "Other")).contains("Average 115: 345 pins");
        for (String period : List.of("all", "week")) {
            assertThat(answer("Ann", "/top bowling " + period)).containsPattern("Ann +147 +6");
            assertThat(tapped("Ann", "League")).contains("League bowling").containsPattern("Ann +179 +3");
            assertThat(tapped("Ann", "High game")).containsPattern("Ann +188");
            assertThat(tapped("Ann", "Other")).containsPattern("Ann +120");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "League,yes,no",
        "League,Tuesday Mixed,",
        "Liga,ja,träning",
        "League,Tuesday,Non-league",
        "League,y,Open play",
        "Practice,,x",
        "Practice,FALSE,TRUE",
        "Träning,nej,ja"
    })
    void aColumnSaysWhichAGameIsAlsoForGamesThatAreKnown(String heading, String league, String other) {
        imported("Player,Date,Score\nAnn,2026-03-02,200\nAnn,2026-03-03,100\n");
        assertThat(imported("Player,Date,Score,%s\nAnn,2026-03-02,200,%s\nAnn,2026-03-03,100,%s\n"
                        .formatted(heading, Objects.toString(league, ""), Objects.toString(other, ""))))
                .contains("1 recorded game gets");
        assertThat(answer("Admin", "/stats Ann")).contains("300 pins in 2 games");
        assertThat(tapped("Admin", "League")).contains("200 pins in 1 game");
        assertThat(Chat.file(chat.say("Admin", "/export"), "games.csv").lines().filter(line -> line.endsWith(",yes")))
                .singleElement()
                .asString()
                .contains(",200,");
    }

    @Test
    void aGameIsALeagueGameWhileASheetHasIt() {
        chat.expect("""
    Admin: /league name=Winter weeks=4
    Admin: /team Pins bowlers=Zoe
    Admin: /team Pips bowlers=Bo
    Cy: /bowl 100 for=Zoe date=2026-01-05
    Cy: /bowl 170 179 188 for=Zoe
    Admin: /match Zoe 170 179 188
    """);
        chat.say("Admin", "/stats Zoe");
        assertThat(tapped("Admin", "League")).contains("537 pins in 3 games");
        chat.say("Admin", "/match none team=Pins week=1");
        assertThat(answer("Admin", "/stats Zoe"))
                .contains("637 pins in 4 games")
                .doesNotContain("[League]");
    }

    @Test
    void aColumnForEachFrameMayHoldLeaves() {
        imported("Name,Score"
                + IntStream.rangeClosed(1, 10)
                        .mapToObj(frame -> ",Frame " + frame)
                        .collect(joining()) + "\nUma,151," + GAME.replace(' ', ','));
        assertThat(answer("Admin", "/stats Uma")).contains("10 pin: 2 of 5");
    }

    @Test
    void aLeaguesTotalsMarkTheGamesThatTheyInclude() {
        chat.expect("Ann: /bowl 150 160 170 date=2026-01-05");
        imported("Name,Games,Pinfall,League\nAnn,30,4500,yes\n");
        chat.say("Ann", "/bowl 111");
        chat.say("Ann", "/stats");
        assertThat(tapped("Ann", "League")).contains("4500 pins in 30 games");
    }

    @Test
    void aLeaguesNameInOurOwnStandingsMarksNothing() {
        imported("player,games,pins,average,high,high series,handicap,league\nAnn,30,4500,150,200,500,40,Winter\n");
        chat.say("Admin", "/bowl 111 for=Ann");
        assertThat(answer("Admin", "/stats Ann")).contains("31 games").doesNotContain("[League]");
    }
}
