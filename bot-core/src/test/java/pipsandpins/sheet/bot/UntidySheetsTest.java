package pipsandpins.sheet.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Cases;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.Sheet;
import pipsandpins.sheet.SheetFile;
import pipsandpins.sheet.Workbooks;
import pipsandpins.text.Words;

class UntidySheetsTest extends ChatTest {
    private static final String ODD =
            "Who,When,Lane,First,Second\nAnn,2026-02-01,12,150,160\nBo,2026-02-01,13,101,120\n";

    private String preview(String csv) {
        return Chat.shown(chat.upload("Admin", csv.getBytes(UTF_8)));
    }

    private List<String> standings() {
        return Chat.file(chat.say("Admin", "/export"), "standings.csv")
                .lines()
                .skip(1)
                .map(row -> String.join(" ", List.of(row.split(",", -1)).subList(0, 3)))
                .toList();
    }

    private void assertImports(String name, byte[] file) {
        chat.upload("Admin", file);
        chat.tap("Admin", "Confirm");
        assertThat(standings())
                .containsExactlyInAnyOrderElementsOf(Cases.rows("import3/expected.tsv").stream()
                        .filter(row -> row.get(0).equals(name))
                        .map(row -> String.join(" ", row.subList(1, 4)))
                        .toList());
    }

    static Stream<String> cases() {
        return Cases.rows("import3/expected.tsv").stream()
                .map(row -> row.get(0))
                .filter(name -> name.contains("."))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachCaseGivesItsFigures(String name) {
        assertImports(name, Cases.bytes("import3/" + name));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void andTheSameSavedAsANordicCsvFile(String name) throws BadSheet {
        String text = SheetFile.of(Cases.bytes("import3/" + name)).tabs().get(0).text();
        assertImports(name, text.replace(',', ';').replaceAll("\\R", "\r\n").getBytes(StandardCharsets.UTF_16));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "Name,Week 1,,,Week 2,,|,G1,G2,Total,G1,G2,Total|Ann,100,110,210,120,130,250 > Ann 4 460",
                ",Week 1,,Week 2|Name,1,2,1,2|Ann,100,110,120,130 > Ann 4 460",
                "Name,Week 1,,Week 2,|Ann,100,110,120,130 > Ann 4 460",
                "Name,S1,S2,S3,S4|Ann,100,110,120,130 > Ann 4 460",
                "Name,G1,G2|Ann,100,110|Name,G1,G2|Ann,120,130 > Ann 4 460",
                "Name,G1,G2|Ann,100,110||Name,Fee,Paid|Bo,150,150 > Ann 2 210",
                "Name,G1,G2|Ann,100,110|Lagtotal,100,110|HDCP,45,45|Banpoäng,2,2 > Ann 2 210",
                "Name,G1,G2|Ann,100,110|Bo,90,80|Us,190,190|Lead,10,30 > Ann 2 210|Bo 2 170",
                "Name,Note,Score|Ann,,100|Bo,Blind,140 > Ann 1 100",
                "Name,G1,G2,G3|Ann,100,110,absent|Bo,Blind,, > Ann 2 210",
                "Name,Games,Pinfall|Ann,6,900||Rank,Name,Games,Pinfall|1,Ann,6,900 > Ann 6 900"
            })
    void othersOfTheirKindsAreReadRightly(String rows, String figures) {
        preview(rows.replace('|', '\n'));
        chat.tap("Admin", "Confirm");
        assertThat(String.join("|", standings())).isEqualTo(figures);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Name,Scratch,Hcp,Score|Ann,150,45,170", "Name,Score|1,150|2,160", "Name,Score,Score|Ann,150,160"
            })
    void whereItCannotTellItAsks(String rows) {
        assertThat(preview(rows.replace('|', '\n')))
                .contains("Which column has the names?")
                .doesNotContain("Confirm");
    }

    @Test
    void thePreviewShowsWhatWasReadIgnoredAndNew() {
        assertThat(preview("Name,Date,Hcp,G1,G2\nÅsa,2026-02-01,45,150,160"))
                .contains("Line 2 reads: Åsa, 2026-02-01: 150 160", "ignored: Hcp.", "New names: Åsa.")
                .doesNotContain("not look like");
        assertThat(preview("Name,Week 1,Week 2\nAnn,7,8\nBo,12,9"))
                .contains("does not look like bowling", "Confirm anyway");
    }

    @Test
    void theAdminChoosesTheColumnsWithoutSendingTheFileAgain() {
        assertThat(preview(ODD)).containsPattern("D +First +150");
        chat.restart();
        Stream.of("A", "C", "D", "E", "✓ C", "That is all", "B").forEach(label -> chat.tap("Admin", label));
        chat.tap("Admin", "Not right?");
        Stream.of("A", "D", "That is all", "No dates", "Confirm").forEach(label -> chat.tap("Admin", label));
        assertThat(standings()).containsExactly("Ann 1 150", "Bo 1 101");
    }

    @Test
    void orGivesThemByLetter() {
        assertThat(Chat.shown(chat.upload("Admin", "/import names=a scores=D-E dates=B", ODD.getBytes(UTF_8))))
                .contains("Ann, 2026-02-01: 150 160", "ignored: Lane");
        assertThat(Chat.shown(chat.upload("Admin", "/import names=A scores=B", "Ann;150\nBo;160".getBytes(UTF_8))))
                .contains("2 games for 2 bowlers");
        assertThat(Chat.shown(chat.upload("Admin", "/import names=A scores=Z", ODD.getBytes(UTF_8))))
                .contains("no column Z: the last is E");
        assertThat(Chat.shown(chat.upload("Admin", "/import scores=3", ODD.getBytes(UTF_8))))
                .contains("must be column letters");
        assertThat(Chat.shown(chat.upload("Admin", "/import sheet=2", Cases.bytes("import3/strict.xlsx"))))
                .contains("no sheet “2”");
        assertThat(Chat.shown(chat.upload("Admin", "/import sheet=s", Cases.bytes("import3/strict.xlsx"))))
                .contains("2 games");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "sv", "da"})
    void theTemplateIsReadInEachLanguage(String language) throws BadSheet {
        Reply offer = chat.speaking(language).say("Admin", "/import");
        Reply template = chat.tap("Admin", Words.in(language).plain("button.template"));
        String headings = SheetFile.of(template.files().get(0).bytes().get())
                .tabs()
                .get(0)
                .text();

        assertThat(offer.files()).isEmpty();
        assertThat(Sheet.read(headings + "\nAnn,2026-02-01,150,160,170").entries())
                .hasSize(3)
                .allMatch(entry -> entry.bowled().day() != null);
    }

    @Test
    void anImportIsUndoneAsAWholeForADay() {
        preview("Name,Games,Pinfall\nAnn,6,900");
        Reply first = chat.tap("Admin", "Confirm");
        preview("Name,Games,Pinfall\nAnn,9,1000\nBo,3,300");
        Reply second = chat.tap("Admin", "Confirm");
        chat.pass(Duration.ofHours(23));
        chat.restart();

        assertThat(Chat.shown(chat.tap("Bo", second, "Undo"))).startsWith("(private)");
        chat.tap("Admin", second, "Undo");
        assertThat(standings()).containsExactly("Ann 6 900");
        assertThat(Chat.shown(chat.tap("Admin", second, "Undo"))).contains("undone already");
        chat.pass(Duration.ofHours(2));
        assertThat(Chat.shown(chat.tap("Admin", first, "Undo"))).contains("over a day old");
    }

    @Test
    void anUndoBringsBackNobodyWhoWasErased() {
        preview("Name,Games,Pinfall\nAnn,6,900\nBo,3,300");
        chat.tap("Admin", "Confirm");
        preview("Name,Games,Pinfall\nAnn,9,1000");
        Reply done = chat.tap("Admin", "Confirm");
        chat.say("Admin", "/guest erase Ann");
        chat.tap("Admin", "Confirm");

        assertThat(Chat.shown(chat.tap("Admin", done, "Undo"))).contains("undone");
        assertThat(standings()).containsExactly("Bo 3 300");
    }

    @Test
    void aRefusalNamesItsRealCause() throws IOException {
        String rows = "<row><c r=\"XFD1\"><v>1</v></c></row>" + "<row><c><v>1</v></c></row>".repeat(4000);
        assertThat(Chat.shown(chat.upload("Admin", Workbooks.of(false, "<sheetData>" + rows + "</sheetData>"))))
                .contains("column XFD");
        String[] sheets = Collections.nCopies(201, Workbooks.rows("Name|Score", "Ann|150"))
                .toArray(String[]::new);
        assertThat(Chat.shown(chat.upload("Admin", Workbooks.of(false, sheets))))
                .contains("over 200 sheets");
    }

    @Test
    void aFaultInOneSheetIsNamedAndTheSameTotalsOnTwoCountOnce() throws IOException {
        String totals = Workbooks.rows("Name|Games|Pinfall", "Ann|6|900");
        assertThat(Chat.shown(chat.upload(
                        "Admin",
                        Workbooks.of(false, totals, Workbooks.rows("Name|Score|Score", "Bo|150|160"), totals))))
                .contains(
                        "6 games for 1 bowler",
                        "Not read: S2. There are two columns called “Score”",
                        "the same totals again");
    }

    @Test
    void moreLinesThanASpreadsheetHasAreRefused() {
        assertThat(preview("Name,Score\nAnn,150" + "\n".repeat(1 << 20) + "Bo,150"))
                .contains("over 50000 rows");
    }
}
