package pipsandpins.sheet.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;

/** What a secretary keeps beside the scores: titles, copies, rankings, averages, fees and notes. It is 4 March 2026. */
class SecretariesSheetsTest extends ChatTest {
    private static final String SCORES = "Scores=Name,Week,G1,G2|Ann,1,150,160|Bo,1,100,120|Ann,2,170,140|Bo,2,130,110";

    private static final String ITS_GAMES = "Ann 150,Ann 160,Ann 170,Ann 140,Bo 100,Bo 120,Bo 130,Bo 110";

    /** Bars end rows. With "Name=" in front it is a workbook, whose sheets "&" separates. */
    private Reply preview(String text) {
        String file = text.contains("=")
                ? Stream.of(text.split("&", -1))
                        .map(SecretariesSheetsTest::worksheet)
                        .collect(joining("", "<Workbook>", "</Workbook>"))
                : text.replace('|', '\n');
        return chat.upload("Admin", file.getBytes(UTF_8));
    }

    private static String worksheet(String sheet) {
        String[] parts = sheet.split("=", 2);
        return "<Worksheet Name=\"" + parts[0] + "\"><Row><Cell><Data>"
                + parts[1].replace(",", "</Data></Cell><Cell><Data>")
                        .replace("|", "</Data></Cell></Row><Row><Cell><Data>")
                + "</Data></Cell></Row></Worksheet>";
    }

    /** Each as its bowler, its date if it has one, and its pins. */
    private String[] games() {
        return Chat.file(chat.say("Admin", "/export"), "games.csv")
                .lines()
                .skip(1)
                .map(row -> row.split(",", -1))
                .map(cells -> (cells[0] + " " + cells[1]).strip() + " " + cells[2])
                .toArray(String[]::new);
    }

    private void assertConfirmGives(Reply preview, String games) {
        chat.tap("Admin", preview, "Confirm");
        assertThat(games()).containsExactlyInAnyOrder(games.split(",", -1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "Week 2=Name,Week,G1,G2|Ann,2,170,140|Bo,2,130,110 > 12",
                "With handicap=Name,Week,G1,G2|Ann,1,170,180|Bo,1,150,170|Ann,2,190,160|Bo,2,180,160 > 16",
                "Averages=Name,Week 1,Week 2|Ann,155,155|Bo,110,115 > 12",
                "High games=Name,Score|Ann,170|Bo,130 > 10",
                "Tabell=Lag,Matcher,Poäng|Owls,8,14|Hares,8,12 > 10",
                "Dues=Name,2026-01-01,2026-02-01|Ann,15,15|Bo,15,30 > 12"
            })
    void aTableThatFollowsFromTheScoresIsLeftOutUnlessTheAdminSaysOtherwise(String other, int otherwise) {
        Reply preview = preview(other + "&" + SCORES);
        assertThat(Chat.shown(preview))
                .contains("Leave out these tables: " + other.substring(0, other.indexOf('=')) + "?");
        assertConfirmGives(preview, ITS_GAMES);

        chat.in("another club", "general");
        chat.tap("Admin", chat.tap("Admin", preview(SCORES + "&" + other), "more games"), "Confirm");
        assertThat(games()).hasSize(otherwise);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "Doubles=Name,Week,G1,G2|Ann,1,150,161|Bo,1,99,125 > Ann 150,Ann 161,Bo 99,Bo 125",
                "Sweeper=Name,Week,Score|Ann,1,181|Bo,1,99 > Ann 181,Bo 99",
                "Juniors=Name,Score|Cy,61|Di,55 > Cy 61,Di 55"
            })
    void anotherEventsTableIsReadWithoutAQuestion(String other, String games) {
        Reply preview = preview(SCORES + "&" + other);
        assertThat(Chat.shown(preview)).doesNotContain("Leave out");
        assertConfirmGives(preview, ITS_GAMES + "," + games);
    }

    @Test
    void aLeaguesFileAsksTooAndEntersEachSheetOnce() {
        String week = "Team,Week,Name,G1,G2|Owls,1,Ann,150,160|Hares,1,Bo,100,120";
        Reply preview = preview("All=" + week + "|Owls,2,Ann,170,140|Hares,2,Bo,130,110&First=" + week);
        assertThat(Chat.shown(preview)).contains("Leave out these tables: First?", "league sheets");
        assertConfirmGives(preview, ITS_GAMES);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "2026-02-03=Name,G1|Ann,150&Feb 10=Name,G1|Ann,160 > Ann 2026-02-03 150,Ann 2026-02-10 160",
                "Tuesday 3 February 2026|Name,G1,G2|Ann,150,160 > Ann 2026-02-03 150,Ann 2026-02-03 160",
                "Week 1 - Feb 3|Name,Score|Ann,150|Week 2 - Feb 10|Name,Score|Ann,160 > Ann 2026-02-03 150,Ann 2026-02-10 160",
                "Name,G1|2026-02-03|Ann,150|Date:,2026-02-10|Ann,160 > Ann 2026-02-03 150,Ann 2026-02-10 160",
                "Resultater 2026-02-03|Navn,Serie 1|Ann,150 > Ann 2026-02-03 150",
                "Updated 2026-02-03|Name,G1|Ann,150 > Ann 150",
                "Week 3 February 2026|Name,G1|Ann,150 > Ann 150",
                "Under 15 Feb Cup|Name,G1|Ann,150 > Ann 150",
                "Results 2026-02-03|Next week: 2026-02-10|Name,G1|Ann,150 > Ann 2026-02-03 150",
                "2026-02-03=2026-03-01|Name,G1|Ann,150 > Ann 2026-02-03 150",
                "Week 1=2026-03-01|Name,G1|Ann,150&Week 2=2026-03-01|Name,G1|Ann,160 > Ann 150,Ann 160",
                "Name,Year,Date,Score|Ann,2023,10 Dec,150|Ann,,17 Dec,160 > Ann 2023-12-10 150,Ann 2023-12-17 160",
                "Name,Score,Date played / paid|Ann,150,2026-01-31 > Ann 2026-01-31 150",
                "2026-02-03|Name,G1,G2,G3|Ann,101,102,103|Ann,104,105,109 > Ann 101,Ann 102,Ann 103,Ann 104,Ann 105,Ann 109",
                "Name,G1|Ann,150|2026-02-03|Bo,160 > Ann 150,Bo 160",
                "Name,Year,Date,Score|Ann,2023,Sep 15,150|Ann,2024,15/9,160 > Ann 2023-09-15 150,Ann 2024-09-15 160",
                "Name,Score,Paid until|Ann,150,2026-01-31 > Ann 150",
                "Namn,Datum,1. serie,2. serie|Ann,991231,150,160 > Ann 1999-12-31 150,Ann 1999-12-31 160"
            })
    void aGameGetsTheDateThatStandsOverItAndNoOther(String file, String games) {
        assertConfirmGives(preview(file), games);
    }

    @Test
    void aNightThatWasTypedCountsOnceWhenItsSheetIsNamedAfterIt() {
        chat.say("Ann", "/bowl 150 160 date=2026-02-03");
        assertConfirmGives(
                preview("2026-02-03=Name,G1,G2|Ann,150,160|Bo,100,-"),
                "Ann 2026-02-03 150,Ann 2026-02-03 160,Bo 2026-02-03 100");
    }

    @Test
    void thePreviewSaysSoIfGamesHaveNoDates() {
        assertThat(Chat.shown(preview("Name,Score|Ann,150"))).contains("These games have no dates.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '`',
            value = {
                "Name,Score|Ann,150|Ann Average,150|League average,150|Medel,150|Gennemsnit,150 > Ann 150",
                "Name,G1,G2|Ann,150,100|Bo,120,130|Max,150,130 > Ann 150,Ann 100,Bo 120,Bo 130",
                "Name,G1,G2|Ann,150,100|Bo,120,130|Max,150,131 > Ann 150,Ann 100,Bo 120,Bo 130,Max 150,Max 131",
                "Name,Type,G1,G2|Ann,Scratch,150,100|Ann,With handicap,170,120 > Ann 150,Ann 100",
                "Week,Ann,Ann hcp,Bo,Cost,Best|1,150,40,100,45,150|2,110,41,120,45,120|3,130,42,90,45,130 > Ann 150,Ann 110,Ann 130,Bo 100,Bo 120,Bo 90",
                "Week,Ann,Bo,Max|1,120,130,130 > Ann 120,Bo 130,Max 130",
                "Name,Score|Ann,150|〃,160 > Ann 150,Ann 160",
                "Name,Abs,Score|Ann,1,150|Bo,2,160 > Ann 150,Bo 160",
                "Name,Games,Score|Ann,3,150 > Ann 150",
                "Name,Score,Abs,Note|Ann,150,,|Bo (blind),140,,|Cy,130,x,|Di,120,,Sub for Cy (absent) > Ann 150,Di 120",
                "Team,Name,Score|Absent Friends,Ann,150 > Ann 150"
            })
    void onlyWhatSomebodyBowledIsAGame(String file, String games) {
        assertConfirmGives(preview(file), games);
    }

    @Test
    void aCellsNoteInAWebPageIsNoPartOfIt() {
        assertConfirmGives(
                preview("<table><tr><td>Name<td>Score<tr><td><comment>captain</comment>Ann<td>150</table>"), "Ann 150");
    }

    @Test
    void runningTotalsOneBelowTheOtherAreAskedAbout() {
        assertThat(Chat.shown(preview("Name,Games,Pins|Ann,3,450|Bo,3,310|After week 2|Ann,6,910|Bo,6,630")))
                .contains("12 games for 2 bowlers", "running totals");
    }

    @Test
    void aNightsSumIsNotOneGame() {
        assertThat(Chat.shown(preview("Namn,Serier,Resultat,Snitt|Ann,2,228,114|Bo,2,191,95.5")))
                .contains("228 pins in 2 games");
        assertThat(Chat.shown(preview("Name,First,Second,Total score|Ann,97,73,170|Bo,80,90,170")))
                .contains("“Total score” is the sum of the columns before it");
    }
}
