package pipsandpins.sheet.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pipsandpins.Cases;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;

/** Sheets whose headings do not tell the whole story. It is 4 March 2026. */
class FurtherKindsTest extends ChatTest {
    private Reply preview(String rows) {
        return chat.upload("Admin", rows.replace('|', '\n').getBytes(UTF_8));
    }

    private List<String> exported(String file, int... columns) {
        return Chat.file(chat.say("Admin", "/export"), file)
                .lines()
                .skip(1)
                .map(row -> IntStream.of(columns)
                        .mapToObj(column -> row.split(",", -1)[column])
                        .collect(joining(" "))
                        .strip())
                .toList();
    }

    private List<String> standings() {
        return exported("standings.csv", 0, 1, 2);
    }

    static Stream<String> cases() {
        return Cases.rows("import4/expected.tsv").stream()
                .map(row -> row.get(0))
                .filter(name -> name.contains("."))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachCaseGivesItsFiguresAndDates(String name) {
        chat.upload("Admin", Cases.bytes("import4/" + name));
        chat.tap("Admin", "Confirm");

        assertThat(standings())
                .containsExactlyInAnyOrderElementsOf(Cases.rows("import4/expected.tsv").stream()
                        .filter(row -> row.get(0).equals(name))
                        .map(row -> String.join(" ", row.subList(1, 4)))
                        .toList());
        Cases.rows("import4/expected-dates.tsv").stream()
                .filter(row -> row.get(0).equals(name))
                .forEach(row -> assertThat(exported("games.csv", 1).stream()
                                .distinct()
                                .sorted()
                                .collect(joining(" ")))
                        .isEqualTo(name.equals("no-year.csv") ? "2025-11-04 2025-11-18" : row.get(1)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "Name,Week 99,Week 100,Week 1000|Ann,100,110,120 > Ann 3 330",
                "Name,Week 1,Week 2,Games,Pins|Ann,100,110,2,210 > Ann 2 210",
                "Name,Week 1,Week 2,Games,Pins|Ann,450,460,6,910 > Ann 6 910",
                "Name,4 Feb,,11 Feb,|Ann,100,110,120,130 > Ann 4 460",
                "Name,Score|Ann,150|#REF!,160|#SAKNAS!,170|High game,170 > Ann 1 150",
                "Name,Date,Left standing,Score|Ann,2026-02-01,6-7-10,150 > Ann 1 150",
                "When,Ann,Bo|2026-02-01,150,100|2026-02-08,160,110 > Ann 2 310|Bo 2 210",
                ",G1,G2|Ann,100,110||,Gms,Pins|Bo,3,300 > Ann 2 210|Bo 3 300",
                ",G1,G2,|Ann,100,110, > Ann 2 210",
                "Name,Team,Games,Pins|Ann,A,3,300|Ann,B,3,300 > Ann 6 600",
                "Name,Games,Pins|Owls,33,4310|Ann,30,4000|Bo,3,310|Cy,31,3900 > Ann 30 4000|Cy 31 3900|Bo 3 310"
            })
    void othersOfTheirKindsAreReadRightly(String rows, String figures) {
        chat.tap("Admin", preview(rows), "Confirm");
        assertThat(String.join("|", standings())).isEqualTo(figures);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "Week,Name,Games,Pins|3,Ann,9,1400|2,Ann,6,900|1,Ann,3,450 > running totals > separate seasons > Ann 9 1400 > Ann 18 2750",
                "Name,Games,Pins|Ann,3,450|Bo,3,300|Cy,6,750 > these subtotals: Cy > are bowlers > Ann 3 450|Bo 3 300 > Ann 3 450|Cy 6 750|Bo 3 300",
                "Name,Games,Pins|Ann,3,450|Di,9,1800|Bo,3,300|Cy,6,750 > these bowlers: Cy > are subtotals > Di 9 1800|Ann 3 450|Cy 6 750|Bo 3 300 > Di 9 1800|Ann 3 450|Bo 3 300"
            })
    void whereTwoReadingsFitThePreviewAsks(
            String rows, String question, String otherAnswer, String confirmed, String otherwise) {
        assertThat(Chat.shown(preview(rows))).contains(question);
        chat.tap("Admin", "Confirm");
        assertThat(String.join("|", standings())).isEqualTo(confirmed);

        chat.in("another club", "general");
        assertThat(Chat.shown(chat.tap("Admin", preview(rows), otherAnswer))).doesNotContain(question);
        chat.tap("Admin", "Confirm");
        assertThat(String.join("|", standings())).isEqualTo(otherwise);
    }

    @Test
    void runningTotalsWithAnotherWeekReplaceTheirSeason() {
        String rows = "Week,Name,Games,Pins|1,Ann,3,450|2,Ann,6,900";
        chat.tap("Admin", preview(rows), "Confirm");
        chat.tap("Admin", preview(rows + "|3,Ann,9,1400"), "Confirm");
        assertThat(standings()).containsExactly("Ann 9 1400");
    }

    @Test
    void twoColumnsOfDatesAreAskedAboutUnlessTheyAgreeOrOneIsABirthday() {
        Reply question = preview("Timestamp,Name,Played,Score|2026-02-02 09:00,Ann,2026-02-01,150");
        assertThat(Chat.shown(question)).contains("Which says when the games were bowled?");
        chat.tap("Admin", chat.tap("Admin", question, "Played"), "Confirm");
        chat.tap(
                "Admin",
                preview("Timestamp,Name,Date,Born,Score|2026-02-08 21:00,Ann,2026-02-08,1980-05-01,160"),
                "Confirm");
        assertThat(exported("games.csv", 1, 2)).containsExactly("2026-02-01 150", "2026-02-08 160");
    }

    @Test
    void aMomentIsDatedInTheServersZoneAndAMissingYearIsMentioned() {
        chat.say("Admin", "/settings timezone Chicago");
        assertThat(Chat.shown(preview("Name,Logged,Score|Ann,1769392800000,150")))
                .contains("Ann, 2026-01-25");
        assertThat(Chat.shown(preview("Name,Date,Score|Ann,5 Mar,150|Ann,29 Feb,160")))
                .contains("no year", "Ann, 2025-03-05", "Ann, 2024-02-29");
    }

    @Test
    void aGameThatTwoBowlersShareIsNobodys() {
        assertThat(Chat.shown(preview("First bowler,Last bowler,Score|Ann,Ann,150|Ann,Bo,160")))
                .contains("1 game for 1 bowler", "line 3: a game that several");
        assertThat(Chat.shown(preview("Home player,Away player,Score|Ann,Bo,150")))
                .contains("Which column has the names?")
                .doesNotContain("Confirm");
    }
}
