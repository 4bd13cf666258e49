package pipsandpins.league.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.league.bot.season.Edit;
import pipsandpins.league.bot.season.EditBook;
import pipsandpins.league.bot.season.SeasonReader;
import pipsandpins.league.bot.season.TeamNames;
import pipsandpins.store.GoldenJson;

/** What a real season brings, and that nothing changes without a word. */
public class LeagueSeasonTest extends ChatTest {
    private void fourSingles(String options) {
        chat.expect("""
        Admin: /league Autumn games=1 points=1+0 %s
        Admin: /team A: Ann 150
        Admin: /team B: Bo 150
        Admin: /team C: Cy 150
        Admin: /team D: Di 150
        """.formatted(options));
    }

    private void twoTrios(String options) {
        chat.expect("""
        Admin: /league Autumn %s
        Admin: /team Accounts: Ann Lee 150, Bo 155, Cy 140
        Admin: /team Stores: Di 160, Ed 170, Flo 140
        Admin: /match Accounts 1 Ann 150 160 170; Bo 140 150 160; Cy 120 130 140
        Admin: /match Stores 1 Di 158 162 149; Ed 171 166 168; Flo 134 137 136
        """.formatted(options));
    }

    private void week(int week, int... pins) {
        List<String> bowlers = List.of("Ann", "Bo", "Cy", "Di");
        for (int team = 0; team < pins.length; team++) {
            chat.say("Admin", "/match %s %d %s %d".formatted((char) ('A' + team), week, bowlers.get(team), pins[team]));
        }
    }

    private String file(String name) {
        return chat.standingsFile(name);
    }

    @Test
    void aBowledPositionRoundKeepsItsPairingsWhenAnEarlierWeekIsCorrected() {
        fourSingles("percent=0 position=2");
        week(1, 200, 190, 100, 110);
        week(2, 150, 160, 170, 180);
        String before = answer("Ann", "/schedule 2");
        assertThat(before).containsPattern("A +0–1 +B");

        assertThat(answer("Admin", "/match A 1 Ann 50")).contains("Week 1", "1–0", "0–1");
        chat.restart();
        assertThat(answer("Ann", "/schedule 2")).isEqualTo(before);
    }

    @Test
    void aMakeUpSheetListsTheLaterMatchThatItTurns() {
        fourSingles("established=1");
        week(2, 150, 150, 149, 150);
        assertThat(answer("Ann", "/schedule 2")).containsPattern("A +1–0 +C");

        assertThat(answer("Admin", "/match A 1 Ann 200")).containsPattern("Week 2.*A.*C.*1–0.*0–1");
    }

    @Test
    void aSheetThatLeavesBowlersOutAsksAndEitherAnswerCanBeUndone() {
        twoTrios("");
        String standings = file("league.csv");
        assertThat(answer("Admin", "/match Accounts 1 Bo 141 150 160"))
                .contains("would take away those of Ann Lee, Cy");
        assertThat(file("league.csv")).isEqualTo(standings);
        chat.say("Admin", "/match Accounts 1 Bo 141 150 160");
        chat.restart();
        assertThat(Chat.shown(chat.tap("Admin", "only these")))
                .containsPattern("Ann Lee +150 +160 +170")
                .containsPattern("Bo +141");
        chat.tap("Admin", "Undo");
        assertThat(file("league.csv")).isEqualTo(standings);

        chat.say("Admin", "/match Accounts 1 Bo 141 150 160");
        assertThat(Chat.shown(chat.tap("Di", "replace all"))).startsWith("(private)");
        chat.say("Admin", "/match Accounts 1 Bo 141 150 160");
        assertThat(Chat.shown(chat.tap("Admin", "replace all"))).contains("waits for Ann Lee, Cy");
        chat.tap("Admin", "Undo");
        assertThat(file("league.csv")).isEqualTo(standings);
        assertThat(answer("Admin", "/stats Cy")).contains("390 pins in 3 games");
        assertThat(answer("Admin", "/stats Bo")).contains("450 pins in 3 games");
    }

    @Test
    void anUndoGivesBackTheGamesThatTheSheetTookOver() {
        fourSingles("");
        chat.say("Admin", "/bowl 187 for=Ann");
        chat.say("Admin", "/match A 1 Ann 187");
        chat.tap("Admin", "Undo");

        assertThat(answer("Admin", "/standings")).contains("Before week 1");
        assertThat(answer("Admin", "/games Ann")).contains("187").doesNotContain("league");
    }

    @Test
    void anOldUndoOverwritesNothingNewer() {
        fourSingles("");
        Reply first = chat.say("Admin", "/match A 1 Ann 187");
        chat.say("Admin", "/match A 1 Ann 188");

        assertThat(Chat.shown(chat.tap("Admin", first, "Undo"))).startsWith("(private)");
        assertThat(answer("Admin", "/match A 1")).contains("188");
    }

    @Test
    void newTermsAskOnlyIfTheyChangeAResult() {
        fourSingles("");
        chat.say("Admin", "/team D: Di 100");
        week(1, 150, 150, 150, 110);
        String standings = file("league.csv");
        assertThat(answer("Admin", "/league weeks=12")).contains("12 weeks").doesNotContain("Confirm");

        assertThat(answer("Admin", "/league percent=50")).containsPattern("Week 1.*A.*D.*0–1.*1–0");
        assertThat(file("league.csv")).isEqualTo(standings);
        chat.say("Admin", "/league percent=50");
        chat.tap("Admin", "Confirm");
        assertThat(answer("Ann", "/schedule 1")).containsPattern("A +1–0 +D");
    }

    @Test
    void aReserveGivesNobodyElseAVacancyAndACapHolds() {
        chat.expect("""
        Admin: /league Autumn games=1 lineup=2 cap=30
        Admin: /team A: Ann 150, Bo 150, Res 100
        Admin: /team B: Cy 190, Di 190
        Admin: /match A 1 Ann 150; Res 100
        > A +hcp: 310 = 310
        Admin: /match B 1 Cy 150; Di 100
        > B +hcp: 268 = 268
        """);
        assertThat(answer("Admin", "/match A 1 Ann 1; Bo 2; Res 3")).startsWith("(private) 3 members");
    }

    @Test
    void aSkippedNightPutsTheLaterWeeksOff() {
        fourSingles("start=2026-12-15 skip=2026-12-22, 2026-12-29");
        assertThat(answer("Ann", "/schedule")).contains("Week 1 · 2026-12-15", "Week 2 · 2027-01-05");
        assertThat(answer("Admin", "/league skip=2026-12-23"))
                .startsWith("(private)")
                .contains("2026-12-22");
    }

    @Test
    void aTeamWithdrawsAnotherTakesItsPlaceAndAThirdChangesItsName() {
        fourSingles("");
        week(1, 150, 150, 150, 160);
        assertThat(answer("Admin", "/team Late: Gus")).contains("no free place");
        assertThat(answer("Admin", "/team name=D bowlers=none")).contains("week 2");
        assertThat(answer("Admin", "/match B 2 Bo 140")).contains("140", "bye");
        assertThat(answer("Admin", "/match D 2 Di 140")).startsWith("(private)");
        assertThat(answer("Admin", "/team Late: Gus")).contains("week 3");
        assertThat(answer("Admin", "/team name=A rename=B")).startsWith("(private)");
        chat.say("Admin", "/team name=A rename=Aces");

        assertThat(answer("Ann", "/schedule"))
                .containsPattern("Aces +0–1 +D")
                .containsPattern("C +– +Late")
                .containsPattern("Aces +… +C");
        assertThat(answer("Ann", "/standings")).contains("Outstanding");
    }

    @Test
    void aSubstituteBringsAnAverage() {
        fourSingles("");
        assertThat(answer("Admin", "/match A 1 Zed 175 for Ann 120")).containsPattern("› Zed +120 +22");
        assertThat(file("bowlers.csv")).contains("Zed,,1,120,175,22").doesNotContain("Zed 175");
    }

    @Test
    void aLineMayEndInItsTotalAndHaveMarkedScores() {
        twoTrios("");
        assertThat(answer("Admin", "/match Accounts 2 Ann 150 x160 170 480; Bo a145 150 160 455; Cy b130 b130 b130"))
                .containsPattern("Ann Lee +150 +160 +170")
                .containsPattern("Bo +\\*145 +150 +160")
                .containsPattern("Cy +\\*130 +\\*130");
    }

    @Test
    void aForfeitShowsTheOtherTeamsTargetAndAScratchLeagueNoHandicap() {
        twoTrios("percent=0");
        String match = answer("Admin", "/match Stores 1 forfeit");

        assertThat(match).contains("415 415 415 = 1245").doesNotContain("hcp");
        assertThat(answer("Ann", "/standings")).doesNotContain("hcp");
        assertThat(answer("Ann", "/team Stores")).doesNotContain("hcp");
    }

    @Test
    void thePrizesComeAsTextAndAsAFile() {
        twoTrios("weeks=1");
        chat.say("Ann", "/standings");
        Reply prizes = chat.tap("Ann", "Prizes");

        assertThat(Chat.shown(prizes)).containsPattern("1 +Ed +505");

        assertThat(file("prizes.csv")).contains("average,1,Ed,168", "improved,1,Ann Lee,10");
    }

    @Test
    void namesThatBeginAlikeStayApartWhenShortened() {
        assertThat(TeamNames.shortened(
                        List.of("Copenhagen Strikers 1", "Copenhagen Strikers 2", "Copenhagen Spares", "Malmö"), 11))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.length() <= 11)
                .last()
                .isEqualTo("Malmö");
    }

    @Test
    void aSkippedNightWithoutAYearIsInTheSeason() {
        assertThat(answer("Admin", "/league Autumn weeks=30 start=2026-09-01 skip=23 Mar"))
                .contains("2027-03-23");
    }

    @Test
    void aNewNameBeginsNoSeasonWhileAMatchWaits() {
        fourSingles("weeks=2");
        week(1, 150, 150, 150);
        week(2, 150, 150, 150, 150);

        assertThat(answer("Admin", "/league Spring")).contains("week 1 is still waiting", "[New season]");
        chat.say("Admin", "/match D 1 Di 150");
        assertThat(answer("Admin", "/league Spring")).contains("Spring").doesNotContain("waiting");
    }

    @Test
    void aReserveAddsNoPlaceToTheNextSeason() {
        twoTrios("weeks=1");
        chat.say("Admin", "/team Accounts: Ann Lee, Bo, Cy, Res");
        chat.say("Admin", "/league Spring");
        chat.tap("Admin", "teams");

        assertThat(answer("Admin", "/match Stores 1 Di 158 162 149; Ed 171 166 168; Flo 134 137 136"))
                .contains("Flo")
                .doesNotContainIgnoringCase("vacan");
    }

    @Test
    void noUndoOutlivesAChangeOfTheTeamsNumbers() {
        fourSingles("");
        Reply entered = chat.say("Admin", "/match B 1 Bo 150");
        chat.say("Admin", "/team A bowlers=none");

        assertThat(chat.say("Admin", "/match B 1 none").buttons()).isEmpty();
        assertThat(Chat.shown(chat.tap("Admin", entered, "Undo"))).startsWith("(private)");
    }

    @Test
    void linkingAGuestWhoIsNotInTheLeagueLeavesItsUndo() {
        fourSingles("");
        chat.say("Zoe", "/bowl 100 for=Stranger");
        Reply entered = chat.say("Admin", "/match A 1 Ann 150");

        chat.expect("Admin: /link Stranger Zoe");

        assertThat(Chat.shown(chat.tap("Admin", entered, "Undo"))).doesNotStartWith("(private)");
        assertThat(answer("Admin", "/match A 1 none")).contains("A has no scores for week 1");
    }

    @Test
    void aMemberWhoOnlyEverSubstitutedIsErasedFromTheSeason() {
        fourSingles("");
        chat.say("Zelda", "/bowl 100");
        chat.say("Admin", "/match A 1 Zelda for Ann 120");

        chat.expect("Zelda: /forget\nZelda taps [Confirm]");

        assertThat(chat.database()
                        .read(SeasonReader.PART, reader -> reader.read(chat.server(), 1, 1))
                        .toString())
                .contains("forgotten:")
                .doesNotContain(Chat.id("Zelda"));
    }

    @Test
    void aNewNameWithALaterStartIsNotTakenForARenaming() {
        fourSingles("weeks=2 start=2026-02-10");
        week(1, 150, 150, 150, 150);
        week(2, 150, 150, 150);

        assertThat(answer("Admin", "/league Spring start=2026-04-07")).contains("week 2 is still waiting");
        assertThat(answer("Admin", "/league Fall")).contains("still the season that was called Autumn", "[New season]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"terms", "withdrawal", "sheet", "held", "schedule"})
    void storedEditsKeepTheirFields(String name) throws IOException {
        String stored = GoldenJson.text("edit-" + name);
        assertThat(GoldenJson.tree(EditBook.JSON.write(EditBook.JSON.read(stored, Edit.class))))
                .isEqualTo(GoldenJson.tree(stored));
    }

    @Test
    void anotherSkippedNightAsksWhetherTheEarlierOnesStay() {
        chat.in("holidays", "general").say("Admin", "/league Spring weeks=10 start=2026-03-03 skip=2026-03-10");
        Reply question = chat.say("Admin", "/league skip=2026-04-07");
        assertThat(Chat.shown(question)).contains("still no bowling on 2026-03-10?");
        assertThat(Chat.shown(chat.tap("Admin", question, "Confirm")))
                .contains("No bowling on 2026-03-10, 2026-04-07.");
        chat.say("Admin", "/league skip=2026-04-14");
        assertThat(Chat.shown(chat.tap("Admin", "Only the new list"))).contains("No bowling on 2026-04-14.");
    }
}
