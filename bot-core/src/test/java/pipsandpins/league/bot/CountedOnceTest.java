package pipsandpins.league.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;

/** However a night is reported, its games count once. It is Wednesday 4 March, at 18:00. */
public class CountedOnceTest extends ChatTest {
    private static final String BALLS = "X 7/ 9- X -8 8/ -6 X X X81";
    private static final String SHEET = "/match Owls 1 Ann 167 180 190";

    private void league(String options) {
        chat.expect("""
        Ann: /settings timezone UTC
        Admin: /league Autumn %s
        Admin: /team Owls bowlers=Ann 150
        Admin: /team Foxes bowlers=Di 150
        """.formatted(options));
    }

    /** Ann's, in the order bowled. */
    private List<String> games(int... columns) {
        return Chat.file(chat.say("Admin", "/export"), "games.csv")
                .lines()
                .filter(line -> line.startsWith("Ann,"))
                .map(line -> IntStream.of(columns)
                        .mapToObj(column -> line.split(",", -1)[column])
                        .collect(joining(" "))
                        .strip())
                .toList();
    }

    private String scores() {
        return String.join(" ", games(2));
    }

    private Reply load(String csv, String button) {
        return chat.tap("Admin", chat.upload("Admin", csv.getBytes(UTF_8)), button);
    }

    @ParameterizedTest
    @CsvSource({
        "167 180 190, 167 180 190",
        "167 180, 167 180 190",
        "167 190, 167 180 190",
        "167 181 190, 167 180 190",
        "120 167 180 190, 120 167 180 190",
        "167 181 191, 167 167 180 181 190 191",
        "190 167 120, 120 167 167 180 190 190"
    })
    void aSheetAndATypedNightAreJoinedInEitherOrder(String typed, String counted) {
        for (List<String> order : List.of(List.of(SHEET, "/bowl " + typed), List.of("/bowl " + typed, SHEET))) {
            chat.in(order.get(0), "general");
            league("");
            order.forEach(command -> chat.say("Ann", command));
            assertThat(games(2)).containsExactlyInAnyOrder(counted.split(" ", -1));
        }
    }

    @Test
    void theSheetsScoreCountsWithAnyonesBallsAndAButtonPartsThem() {
        league("");
        chat.say("Ann", SHEET);
        chat.expect("""
        Ann: /bowl %s; 181; 190
        > 🔗 Ann: 3 games were reported already, and count once.
        > The sheet’s 180 counts, not the 181 that was also reported.
        """.formatted(BALLS));
        assertThat(games(2, 3)).containsExactly("167 " + BALLS, "180", "190");
        chat.expect("""
        Di taps [Not the same games]
        > (private) Only the bowler, whoever reported this, or an admin can part these games.
        Ann taps [Not the same games]
        Ann: /bowl 120
        """);
        assertThat(scores()).isEqualTo("167 180 190 167 181 190 120");
    }

    @ParameterizedTest
    @CsvSource({"'', 1, 2026-03-04", "start=2026-02-11, 1, 2026-03-04", "start=2026-03-04, 5, 2026-03-04"})
    void aSheetThatComesLateTakesTheNightsDate(String options, int daysLate, String day) {
        league(options);
        chat.say("Ann", "/bowl 167 180 190");
        chat.clock.pass(Duration.ofDays(daysLate));
        chat.say("Ann", SHEET);
        assertThat(games(1)).containsExactly(day, day, day);
    }

    @Test
    void aMakeUpHasItsOwnDateForAsLongAsAReportSaysSo() {
        league("start=2026-02-11");
        chat.expect("Ann: " + SHEET + "\nAnn: /bowl 167 180");
        assertThat(games(1)).containsOnly("2026-03-04").hasSize(3);
        chat.tap("Ann", "Undo");
        assertThat(games(1)).containsOnly("2026-02-11").hasSize(3);
    }

    @Test
    void gamesTypedTheNextMorningKeepTheSheetsDate() {
        league("");
        chat.expect("Ann: " + SHEET + "\n-- 14 hours pass --\nAnn: /bowl 167 180 190");
        assertThat(games(1)).containsOnly("2026-03-04").hasSize(3);
    }

    @Test
    void aLineJoinsOnlyTheNightThatFitsBestAndNeverAnotherSheet() {
        league("");
        chat.expect("Ann: /bowl 167 180 120 date=yesterday\nAnn: /bowl 167 180 190\nAnn: " + SHEET);
        assertThat(scores()).isEqualTo("167 180 120 167 180 190");
        chat.say("Ann", "/match Owls 2 Ann 167 180 190");
        assertThat(games(2)).filteredOn("190"::equals).hasSize(2);
    }

    @Test
    void takingAReportAwayLeavesTheOthers() {
        league("");
        chat.expect("Ann: /bowl 167 181 190\nAnn: " + SHEET + "\nAnn: /match Owls 1 none");
        assertThat(scores()).isEqualTo("167 181 190");
        chat.tap("Ann", "Undo");
        assertThat(scores()).isEqualTo("167 180 190");
    }

    @Test
    void gamesTypedOneByOneAfterTheSheetNeedNoQuestion() {
        league("");
        chat.expect("Ann: " + SHEET + "\nAnn: /bowl 167\nAnn: /bowl 180\nAnn: /bowl 191");
        assertThat(scores()).isEqualTo("167 180 190");
    }

    @ParameterizedTest
    @CsvSource({"1, Confirm, 3", "2, Another game, 4", "3, '', 4"})
    void oneScoreFromARecentSheetIsAskedAbout(int days, String answer, int games) {
        league("");
        chat.say("Ann", SHEET);
        chat.clock.pass(Duration.ofDays(days));
        Reply reply = chat.say("Ann", "/bowl 180");
        if (!answer.isEmpty()) {
            chat.tap("Ann", reply, answer);
        }
        assertThat(games(2)).hasSize(games);
    }

    @Test
    void theSameAgainWithinTenMinutesIsAskedAbout() {
        chat.expect("""
        Ann: /bowl 187
        Ann: /bowl 187
        > (private) Ann got 187 recorded a moment ago, and it counts. Is this the same, or new? For new, press the button or add `(new)`
        > [Confirm: the same game] [Another game] [Cancel]
        Ann taps [Confirm]
        """.replace("`", ""));
        assertThat(scores()).isEqualTo("187");
        chat.expect("Ann: /bowl 187 (new)\n-- 10 min pass --\nAnn: /bowl 187");
        assertThat(scores()).isEqualTo("187 187 187");
    }

    @Test
    void aTeamMatesReportIsTheSameNightAndKeepsItsOrder() {
        chat.expect("Ann: /bowl 180 190\nBo: /bowl 167 180 190 100 for=Ann");
        assertThat(scores()).isEqualTo("167 180 190 100");
        assertThat(answer("Ann", "/stats")).contains("High series 537");
    }

    @Test
    void aLanesGameIsNeverOneThatWasReportedBeforeIt() {
        league("games=1");
        chat.expect("Ann: /match Owls 1 Ann 90\nAnn: /lane");
        IntStream.range(0, 10).forEach(frame -> chat.say("Ann", "/ball 9-"));
        assertThat(scores()).isEqualTo("90 90");
    }

    @Test
    void aLeagueGameCanBeGivenItsBallsButNoOtherScore() {
        league("");
        chat.say("Ann", SHEET);
        assertThat(answer("Ann", "/correct Ann 1 " + BALLS)).contains("That is a league game");
        assertThat(answer("Ann", "/correct Ann 3 " + BALLS)).contains("now has its balls");
        chat.say("Ann", "/match Owls 1 Ann 167 185 195");
        assertThat(games(2, 3)).containsExactly("167 " + BALLS, "185", "195");
    }

    @Test
    void aCorrectionCanShowThatANightIsOnASheet() {
        league("");
        chat.expect("Ann: " + SHEET + "\nAnn: /bowl 167 181 191\nAnn: /correct Ann 1 190");
        assertThat(scores()).isEqualTo("167 180 190");
    }

    @Test
    void eachMatchIsANightOfItsOwn() {
        league("");
        chat.expect("Admin: /team Hares bowlers=Gus\nAdmin: /team Moles bowlers=Jo");
        chat.expect("Admin: /match Foxes 1 Ann for Di - 200 200\nAdmin: /match Owls 1 Ann 200 100 100");
        assertThat(answer("Admin", "/stats Ann")).contains("High series 400");
    }

    @Test
    void aLinkJoinsTheGuestsGamesWithTheMembers() {
        chat.expect("""
        Admin: /league Autumn
        Admin: /team Owls bowlers=Annie
        Admin: /team Foxes bowlers=Di
        Admin: /match Owls 1 Annie 167 180 190
        Ann: /bowl 167 180 190
        Admin: /link Annie Ann
        Admin taps [Confirm]
        > 🔗 Ann: 3 games were reported already, and count once.
        """);
        assertThat(scores()).isEqualTo("167 180 190");
        chat.tap("Admin", "Not the same games");
        assertThat(games(2)).hasSize(6);
    }

    @ParameterizedTest
    @CsvSource({
        "'3,450', Confirm, 450 pins in 3 games",
        "'5,850', Confirm, 850 pins in 5 games",
        "'5,850', other games, 1300 pins in 8 games"
    })
    void totalsAndSingleGamesCountOnceInEitherOrder(String totals, String answer, String counted) {
        List<String> files = List.of(
                "name,date,g1,g2,g3\nAnn,2026-02-03,140,150,160", "name,games,pins\nAnn," + totals + "\nBo,1,100");
        for (int first = 0; first < 2; first++) {
            chat.in("club " + first, "general");
            load(files.get(first), "Confirm");
            String before = answer("Admin", "/stats Ann");
            Reply reply = load(files.get(1 - first), answer);
            if (!answer.equals("Confirm")) {
                chat.tap("Admin", reply, "Confirm");
            }
            assertThat(answer("Admin", "/stats Ann")).contains(counted);
            Reply export = chat.say("Admin", "/export");
            assertThat(Chat.shown(
                            chat.upload("Admin", Chat.file(export, "games.csv").getBytes(UTF_8))))
                    .contains("nothing new");
            chat.tap("Admin", "Undo");
            assertThat(answer("Admin", "/stats Ann")).isEqualTo(before);
            chat.in("copy " + first, "general");
            load(Chat.file(export, "games.csv"), "Confirm");
            assertThat(answer("Admin", "/stats Ann")).contains(counted);
        }
    }

    @Test
    void newerTotalsStillIncludeTheGamesThatOlderOnesDid() {
        load("name,date,g1,g2,g3\nAnn,2026-02-03,140,150,160", "Confirm");
        load("name,games,pins\nAnn,4,600", "Confirm");
        assertThat(Chat.shown(chat.upload("Admin", "name,games,pins\nAnn,6,960".getBytes(UTF_8))))
                .doesNotContain("other games");
        chat.tap("Admin", "Confirm");
        assertThat(answer("Admin", "/stats Ann")).contains("960 pins in 6 games");
    }

    @Test
    void undatedRowsAreComparedWholeAndOnlyWithTheSameFile() {
        String header = "name,g1,g2,g3\n";
        load(header + "Ann,150,160,170", "Confirm");
        load(header + "Ann,160,182,175\nAnn,100,101,102\nAnn,110,111,112", "Confirm");
        load(header + "Ann,100,101,102\nAnn,160,182,175\nAnn,110,111,119\nAnn,120,121,122", "Confirm and replace");
        assertThat(scores()).isEqualTo("150 160 170 160 182 175 100 101 102 110 111 119 120 121 122");
        assertThat(answer("Admin", "/stats Ann")).contains("High series 517");
    }

    @Test
    void twoFilesOfOneDateThatShareOneScoreAreTwoSeries() {
        load("name,date,g1,g2,g3\nAnn,2026-02-03,150,160,170", "Confirm");
        load("name,date,g1,g2,g3\nAnn,2026-02-03,160,182,175", "Confirm");
        assertThat(games(2)).hasSize(6);
    }

    @Test
    void threeGamesAcrossMidnightAreOneNightAndTheFirstZoneMendsItsDate() {
        chat.clock.pass(Duration.parse("PT5H40M"));
        assertThat(answer("Ann", "/bowl 167")).contains("time zone", "[17:40 Chicago]");
        chat.expect(
                "-- 25 min pass --\nAnn: /bowl 180\n-- 10 min pass --\nAnn: /bowl 190\n-- 4 hours pass --\nAnn: /bowl 120");
        assertThat(games(1)).containsExactly("2026-03-04", "2026-03-04", "2026-03-04", "2026-03-05");
        assertThat(Chat.shown(chat.tap("Bo", "Chicago")))
                .doesNotContain("(private)")
                .contains("America/Chicago");
        assertThat(games(1)).containsOnly("2026-03-04");
        assertThat(Chat.shown(chat.tap("Bo", "Sydney"))).startsWith("(private)");
        chat.tap("Admin", "Sydney");
        assertThat(games(1)).containsOnly("2026-03-04");
    }

    @Test
    void theZoneIsAskedForOnceADayOnThreeDays() {
        List<Boolean> asked = IntStream.range(0, 8)
                .mapToObj(game -> {
                    chat.clock.pass(Duration.ofHours(game % 2 == 0 ? 23 : 1));
                    return answer("Ann", "/bowl " + (100 + game)).contains("Chicago");
                })
                .toList();
        assertThat(asked).containsExactly(true, false, true, false, true, false, false, false);
        assertThat(answer("Ann", "/start")).contains("Chicago");
    }

    @Test
    void aCorrectedFileIsStillACorrectionWhenTheNightWasTypedToo() {
        load("Name,Date,G1,G2,G3\nAnn,2026-03-04,167,180,190", "Confirm");
        chat.say("Admin", "/bowl 167 180 190 for=Ann");
        load("Name,Date,G1,G2,G3\nAnn,2026-03-04,167,185,190", "Confirm");
        assertThat(scores()).isEqualTo("167 185 190");
    }

    @Test
    void aTeamMateWhoTypesAKnownNightGameByGameIsAsked() {
        chat.say("Ann", "/bowl 150 160 170");
        for (int pins : List.of(150, 160, 170)) {
            chat.tap("Di", chat.say("Di", "/bowl " + pins + " for=Ann"), "Confirm");
        }
        assertThat(scores()).isEqualTo("150 160 170");
    }

    @Test
    void ballsAddedToALeagueGameStayInTheirNightWhenTheSheetGoes() {
        league("start=2026-03-03");
        chat.expect("Ann: /bowl 167 180 190\nAnn: %s\nAnn: /correct Ann 3 %s\nAnn: /match Owls 1 none"
                .formatted(SHEET, BALLS));
        assertThat(games(1, 2, 3)).containsExactly("2026-03-04 167 " + BALLS, "2026-03-04 180", "2026-03-04 190");
    }

    @Test
    void removingSaysWhatWillStillCount() {
        league("");
        chat.say("Ann", SHEET);
        assertThat(answer("Ann", "/remove 180")).contains("league game").doesNotContain("[Remove");

        load("Name,Games,Pinfall\nBo,2,310", "Confirm");
        load("Name,Date,G1,G2\nBo,2026-02-01,150,160", "Confirm");
        chat.say("Admin", "/remove Bo 150");
        assertThat(Chat.shown(chat.tap("Admin", "Remove 150"))).contains("totals still count it");
    }

    @Test
    void aLinkNamesTheScoreThatTheSheetOverrules() {
        league("");
        chat.say("Cy", "/bowl 150 161 170");
        chat.expect("Admin: /match Foxes 1 Di 150 160 170\nAdmin: /link Di Cy");
        assertThat(Chat.shown(chat.tap("Admin", "Confirm"))).contains("The sheet’s 160 counts, not the 161");
    }
}
