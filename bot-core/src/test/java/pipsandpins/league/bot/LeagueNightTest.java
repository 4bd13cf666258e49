package pipsandpins.league.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;

/** Scores as they really come on a league night. It is Wednesday 4 March. */
public class LeagueNightTest extends ChatTest {
    private void twoTrios(String options) {
        Stream.of("Ann", "Bo", "Cy", "Di").forEach(member -> chat.say(member, "/settings timezone UTC"));
        Stream.of("Ann", "Bo", "Cy", "Di")
                .forEach(member -> chat.database()
                        .write(store -> store.players().save(chat.server(), new User(Chat.id(member), member, ""))));
        chat.expect("""
                Admin: /league Autumn %s
                Admin: /team Owls: Ann 150, Bo 150, Cy 150
                Admin: /team Foxes: Di 160, Ed 160, Flo 160
                """.formatted(options));
    }

    private void bowl(String who, String frame, int times) {
        IntStream.range(0, times).forEach(time -> chat.say(who, "/ball " + frame));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "start=2026-03-04"})
    void linesSentOneByOneMakeOneSheetInRosterOrder(String options) {
        twoTrios("points=1+1+1 " + options);
        chat.say("Di", "/match Di 150 150 150; Ed 150 150 150; Flo 150 150 150");
        assertThat(answer("Cy", "/match Cy 130 131 132"))
                .contains("week 1", "waits for Ann, Bo", "against Foxes")
                .doesNotContain("forfeit");
        chat.restart();
        assertThat(answer("Ann", "/match 170 171 172")).contains("week 1", "waits for Bo.");
        assertThat(answer("Cy", "/match Cy 130 131 133")).contains("week 1", "133", "170");
        assertThat(answer("Ann", "/standings")).contains("Outstanding");

        assertThat(answer("Bo", "/match 150 151 152")).contains("🏆 Owls").containsPattern("(?s)Ann .*Bo .*Cy ");
        assertThat(answer("Bo", "/stats Cy")).contains("394 pins in 3 games");
    }

    @Test
    void aButtonMarksTheRestAbsentAndALateLineStillFindsItsPlace() {
        twoTrios("");
        chat.say("Ann", "/match 170 171 172");
        Reply two = chat.say("Bo", "/match 150 151 152");
        assertThat(Chat.shown(two)).doesNotContain("Confirm");
        assertThat(Chat.shown(chat.tap("Di", two, "absent"))).startsWith("(private)");
        assertThat(Chat.shown(chat.tap("Ann", two, "absent")))
                .containsPattern("Cy +\\*140")
                .contains("waits for the scores of Foxes");

        chat.pass(Duration.ofDays(6));
        assertThat(answer("Cy", "/match 120 121 122")).contains("week 1", "170", "120");
        chat.tap("Cy", "Undo");
        chat.pass(Duration.ofDays(1));
        assertThat(answer("Cy", "/match 120 121 122")).contains("week 2");
    }

    @Test
    void anAbsenceIsNotFilledOnceTheTeamHasBowledOn() {
        twoTrios("");
        chat.say("Ann", "/match Ann 150 160 170; Bo 100 110 120; Cy absent");
        chat.say("Ann", "/match Ann 151 161 171; Bo 101 111 121; Cy 90 91 92");
        assertThat(answer("Cy", "/match 120 121 122")).contains("week 3");
    }

    @Test
    void aLineTooManyIsAskedAbout() {
        twoTrios("lineup=2");
        chat.expect("Ann: /match 150 160 170\nBo: /match 100 110 120");
        assertThat(answer("Cy", "/match 120 121 122")).contains("Which week are these for?");
    }

    @Test
    void theCalendarDecidesAndAMakeUpIsAskedAbout() {
        twoTrios("start=2026-02-25");
        assertThat(answer("Ann", "/match Ann 150 160 170; Bo 100 110 120")).contains("week 2");
        Reply question = chat.say("Ann", "/match Ann 190 191 192");
        assertThat(Chat.shown(question))
                .contains("other scores for week 2", "[Confirm: Week 1, v Foxes] [Replace week 2] [Week 3, v Foxes]");

        assertThat(Chat.shown(chat.tap("Ann", question, "Confirm"))).contains("week 1", "waits for Bo, Cy");
        assertThat(answer("Bo", "/match 130 131 132")).contains("week 1", "190");
        assertThat(answer("Ann", "/match Owls 2")).contains("150", "100");
    }

    @Test
    void rostersOfTwoLengthsBringAQuestionAndTheLineupCanBeChanged() {
        chat.expect("""
                Admin: /league Autumn games=1
                Admin: /team A: Ann 150, Bo 150, Res 100
                Admin: /team B: Cy 150, Di 150
                Admin: /team C: Ed 150, Flo 150
                Admin: /team D: Gus 150, Hal 150
                Admin: /match A Ann 150; Bo 160
                > [Confirm: 2 a team] [3 a team] [Cancel]
                Admin taps [3 a team]
                Admin taps [Undo]
                Admin: /match A Ann 150; Bo 160
                Admin taps [3 a team]
                Admin: /match D Gus 150; Hal 165
                > 🏆 D 2 – 0 A
                Admin: /match D 1 Gus 150; Hal 155
                > 🏆 D 2 – 0 A
                Admin: /league lineup=1
                > (private) A had more than 1 bowling in week 1. Correct that /match first, or choose a larger lineup
                Admin: /league lineup=2
                > Week 1, A – D: 0–2 → 2–0
                Admin taps [Confirm]
                -- restart --
                """);
        assertThat(answer("Admin", "/match A 1")).doesNotContain("Res", "vacant");
        chat.say("Admin", "/match A 1 none");
        assertThat(answer("Admin", "/stats Ann")).contains("no results");
    }

    @Test
    void aTeamsNameIsItsFirstLineNumbersAndAll() {
        chat.expect("Admin: /league games=2");
        assertThat(answer("Admin", "/team Gutter Gang\nAnn 150\nBo 140"))
                .contains("Gutter Gang · team 1")
                .doesNotContain("Gang  ");
        chat.expect("""
                Admin: /team Team 3: Orla, Pia
                Admin: /team Gutter Gang 2: Quin, Ro
                Admin: /team Lane 7 Legends: Sy, Tom
                Admin: /match Team 3 Orla 151 166; Pia 100 101
                > 🎳 Team 3 · week 1
                Admin: /match Gutter Gang 2 Quin 151 166; Ro 100 101
                > 🎳 Gutter Gang 2 · week 1
                Admin: /match Gutter Gang 2 Quin for Ann 15 16; Bo 100 101
                > 🎳 Gutter Gang · week 2
                Admin: /match Lane 7 Legends 3 Sy 15 16; Tom 100 101
                > 🎳 Lane 7 Legends · week 3
                Admin: /match Team 3 1
                > 🎳 Team 3 · week 1
                """);
    }

    @Test
    void nobodyBowlsOnBothSidesButASubstituteMayChangePlaces() {
        twoTrios("");
        assertThat(answer("Ann", "/match Ann 150 - -; Zed for Ann - 100 -; Zed for Bo 90 - 110; Cy 1 2 3"))
                .contains("week 1")
                .doesNotContain("(private)");
        assertThat(answer("Ann", "/games Zed")).containsPattern("(?s)110.*100.*90");
        assertThat(answer("Di", "/match Di 1 2 3; Zed for Ed 4 5 6"))
                .startsWith("(private) Zed is on the sheet of Owls");
    }

    @Test
    void aTeamsLaneShowsTheMatchAndNamesNoWinner() {
        twoTrios("games=2");
        chat.expect("Ann: /match\nAnn taps [Open a lane]");
        bowl("Ann", "9-", 29);
        assertThat(answer("Ann", "/ball 8-"))
                .contains("Owls +hcp: 404 = 404", "waits for the scores of Foxes")
                .doesNotContain("wins", "share");

        chat.in("club", "other").expect("Di: /match\nDi taps [Open a lane]");
        bowl("Di", "9-", 29);
        assertThat(answer("Di", "/ball 9-"))
                .contains("Foxes +hcp: 378 = 378", "Owls +hcp: 404 = 404", "After game 1: Foxes 0 – 1 Owls");

        chat.say("Di", "/match Foxes 1 Di 90 200; Ed 90 200; Flo 90 200");
        chat.in("club", "general").expect("Ann: /lane\nAnn taps [Next game]");
        bowl("Ann", "9-", 29);
        assertThat(answer("Ann", "/ball 9-")).contains("Foxes +hcp: 378 708 = 1086", "After game 2: Owls 1 – 2 Foxes");
    }

    @Test
    void aLeagueBowlerSeesTheLeaguesHandicap() {
        twoTrios("basis=210 percent=80");
        chat.say("Ann", "/match Ann 190 190 190; Bo 100 100 100");
        chat.say("Zoe", "/bowl 190");

        assertThat(answer("Ann", "/stats")).contains("Handicap 48: (210 − 150) × 80%, rounded down, in Autumn");
        assertThat(answer("Zoe", "/stats")).contains("Handicap 9:").doesNotContain("Autumn");
        String standings = Chat.file(chat.say("Admin", "/export"), "standings.csv");
        assertThat(standings).contains("Ann,3,570,190,190,570,48,Autumn", "Zoe,1,190,190,190,,9,");
        assertThat(Chat.shown(chat.upload("Admin", standings.getBytes(UTF_8)))).contains("nothing new");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann 150 160 45 week=1",
                "week=1 Ann 150 160 45",
                "150 160 45 week=1",
                "Owls week 1 Ann 150 160 45"
            })
    void aNamedWeekIsNeverAScore(String typed) {
        twoTrios("start=2026-02-25");
        assertThat(answer("Ann", "/match " + typed)).contains("week 1").containsPattern("150 +160 +45");
        assertThat(answer("Bo", "/match Bo 150 160 week=1")).contains("Bo has 2 scores");
    }

    @Test
    void aLineBowledAheadDrawsNobodyIntoItsWeekOnALeagueNight() {
        twoTrios("start=2026-03-04");
        chat.say("Ann", "/match week=2 scores=Ann 171 172 173");
        assertThat(answer("Bo", "/match 161 162 163")).contains("week 1");
        assertThat(answer("Cy", "/match 131 132 133")).contains("week 1");
        assertThat(answer("Ann", "/match 181 182 183")).contains("week 1", "161");

        chat.pass(Duration.ofDays(2));
        assertThat(answer("Bo", "/match 101 102 103")).contains("week 2", "171");
    }

    @Test
    void aLaneCompletesTheSheetOfSomeoneWhoHasSentTheirLine() {
        twoTrios("games=1");
        chat.expect("Ann: /match\nAnn taps [Open a lane]");
        bowl("Ann", "9-", 30);
        chat.say("Ann", "/match Ann 90");
        assertThat(Chat.shown(chat.tap("Ann", "Enter")))
                .containsPattern("(?s)Ann +90.*Bo +90.*Cy +90")
                .doesNotContain("take away");
        assertThat(answer("Ann", "/stats")).contains("90 pins in 1 game");
    }

    @Test
    void withNoCalendarASheetSentGameByGameOrPutInOrderStaysInItsWeek() {
        twoTrios("");
        chat.say("Ann", "/match Ann 167 - -; Bo 150 - -; Cy 120 - -");
        assertThat(answer("Ann", "/match Ann 167 180 -; Bo 150 151 -; Cy 120 121 -"))
                .contains("week 1");
        assertThat(answer("Ann", "/match Ann 167 180 190; Bo 150 151 152; Cy 120 121 122"))
                .contains("week 1");
        assertThat(answer("Ann", "/match Ann 180 167 190")).contains("week 1");
        assertThat(answer("Ann", "/stats")).contains("537 pins in 3 games");
        assertThat(answer("Ann", "/match Cy absent")).contains("Which week", "Replace week 1");
    }

    @Test
    void absencesThatAreToldFirstLeaveTheSheetWaiting() {
        twoTrios("");
        assertThat(answer("Ann", "/match Bo absent; Cy absent")).contains("waits for Ann");
        assertThat(answer("Ann", "/match 150 160 170")).contains("week 1");
        assertThat(answer("Ann", "/match Zed for Cy 120 121 122")).contains("week 1", "150", "Zed");
    }

    @Test
    void aLineLikeLastWeeksIsAskedAboutWhileTonightsSheetWaitsForIt() {
        twoTrios("start=2026-02-25");
        chat.say("Ann", "/match Owls 1 Ann 150 160 170; Bo 100 110 120; Cy 90 91 92");
        chat.say("Bo", "/match 130 131 132");
        Reply question = chat.say("Ann", "/match 150 160 101");
        assertThat(Chat.shown(question)).contains("[Confirm: Week 2, v Foxes] [Replace week 1]");
        assertThat(Chat.shown(chat.tap("Ann", question, "Confirm"))).contains("week 2", "101", "130");
    }

    @Test
    void aWholeNameFindsItsTeamAndBareScoresFromAnOutsiderAskWhich() {
        chat.expect("""
                Admin: /league Autumn games=1
                Admin: /team Owls: Ann Lee 150
                Admin: /team Foxes: Ann Moss 160
                """);
        assertThat(answer("Admin", "/match Ann Moss 150")).contains("Foxes · week 1");
        assertThat(answer("Admin", "/match 150")).contains("Say which team");
    }

    @Test
    void aFileOfMatchesWithoutWeeksSaysWhatItLacks() {
        assertThat(Chat.shown(chat.upload("Admin", "Team,Opponent,Bowler,Score\nOwls,Foxes,Ann,150".getBytes(UTF_8))))
                .contains("cannot be entered as league sheets", "Week column");
    }

    @Test
    void aTeamBowlsAheadLineByLineOnceTonightsSheetIsIn() {
        twoTrios("start=2026-03-04");
        chat.say("Ann", "/match Ann 150 160 170; Bo 100 110 120");
        chat.say("Cy", "/match week=2 scores=Cy 181 182 183");
        assertThat(answer("Bo", "/match 201 202 203")).contains("week 2", "181");
        assertThat(answer("Cy", "/match 131 132 133")).contains("week 1", "150");
    }

    @Test
    void lastWeeksScoresInAnotherOrderAreTonights() {
        twoTrios("start=2026-02-25");
        chat.say("Ann", "/match Owls 1 Ann 150 160 170; Bo 100 110 120");
        assertThat(answer("Ann", "/match 170 150 160")).contains("week 2");
    }
}
