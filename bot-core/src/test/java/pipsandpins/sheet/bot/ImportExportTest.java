package pipsandpins.sheet.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Cases;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Upload;
import pipsandpins.store.GoldenJson;

public class ImportExportTest extends ChatTest {
    private Reply preview(String csv) {
        return chat.upload("Admin", csv.getBytes(UTF_8));
    }

    private Reply load(String csv) {
        preview(csv);
        return chat.tap("Admin", "Confirm");
    }

    private List<String> standings() throws IOException {
        return CSVParser.parse(Chat.file(chat.say("Admin", "/export"), "standings.csv"), CSVFormat.DEFAULT).stream()
                .skip(1)
                .map(row -> String.join("\t", row.toList().subList(0, 5)))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"row-per-game.csv", "row-per-night.csv", "season-totals.csv"})
    void theReferenceSheetsImportOnceAndSurviveAnExport(String name) throws IOException {
        List<String> expected = Cases.rows("import/expected.tsv").stream()
                .filter(row -> row.get(0).equals(name))
                .map(row -> String.join("\t", row.subList(1, 6)))
                .toList();
        String sheet = new String(Cases.bytes("import/" + name), UTF_8);
        load(sheet);
        assertThat(standings()).containsExactlyInAnyOrderElementsOf(expected);
        Reply export = chat.say("Admin", "/export");
        assertThat(Chat.shown(preview(sheet))).contains("nothing new");
        assertThat(Chat.shown(preview(Chat.file(export, "games.csv")))).contains("nothing new");
        assertThat(Chat.shown(preview(Chat.file(export, "standings.csv")))).contains("nothing new");
        chat.in("another club", "general");
        load(Chat.file(export, "games.csv"));
        assertThat(Chat.file(chat.say("Admin", "/export"), "standings.csv"))
                .isEqualTo(Chat.file(export, "standings.csv"));
    }

    @Test
    void thePreviewSavesNothingAndNamesSkippedLines() {
        assertThat(Chat.shown(preview("League\nname,score\nAnn,150\n\nBo,301\nCy,NA\n")))
                .contains(
                        "Ready to import 1 game for 1 bowler",
                        "Skipped on line 5 (301): not a score from 0 to 300.",
                        "Skipped on line 6: only the scores that are empty");
        chat.expect("""
        Ann taps [Confirm]
        > (private) Only an admin can use /import.
        Admin: /export
        > (private) There is no bowling to export yet. Record a game with /bowl 187
        Admin taps [Cancel]
        Admin taps [Confirm]
        > (private) That import is finished, cancelled or over an hour old, or someone in it has had their data erased. Send the file again.
        """);
    }

    @Test
    void aNewWeekAddsOnlyItselfEvenWithEqualScores() throws IOException {
        String week1 = "Player,Week,Game 1,Game 2\nAnn,1,150,150\n";
        Reply stale = preview(week1);
        load(week1);
        load(week1 + "Ann,2,150,180\n");
        chat.tap("Admin", stale, "Confirm");
        load("Player,Week,Game 1,Game 2\nAnn,3,150,\n");
        assertThat(standings()).containsExactly("Ann\t5\t780\t156\t180");
    }

    @Test
    void newerSeasonTotalsReplaceOlderOnes() throws IOException {
        load("Name,Games,Pins\nAnn,3,450\n");
        load("Name,Games,Pins\nAnn,6,960\n");
        assertThat(Chat.shown(preview("Name,Games,Pins\nAnn,3,450\n")))
                .contains("fewer games than the totals on record");
        load("Name,Season,Games,Pins\nAnn,2027,3,300\n");
        assertThat(standings()).containsExactly("Ann\t9\t1260\t140\t0");
    }

    @Test
    void namesakesFormulasAndOtherFormatsComeBackUnchanged() throws IOException {
        for (String name : List.of("=1+1", "+x", "-y", "@z", "'=q", "Ann", "Ann#2", "Total")) {
            chat.say(name, "/bowl -8 X X X X X X X X XXX; -- -- -- -- -- -- -- -- -- --");
        }
        chat.say("Ann", "/bowl 9 9 9 9 9 9 9 9 9 9 9 9 notap");
        List<String> before = standings();
        String games = Chat.file(chat.say("Admin", "/export"), "games.csv");
        assertThat(games).contains("'=1+1", "'-8 X").doesNotContainPattern("(?m)(^|,)\"?[=+@-]");
        assertThat(Chat.shown(preview(games))).contains("nothing new");
        chat.in("another club", "general");
        load(games);
        assertThat(standings()).hasSize(8).isEqualTo(before);
        assertThat(answer("Bo", "/stats =1+1")).contains("Strikes 50% (11 of 22)");
    }

    @Test
    void unclearDatesAreAskedAbout() {
        assertThat(Chat.shown(preview("name,date,score\nAnn,03/02/2026,150\n")))
                .contains("ambiguous", "03/02/2026 on line 2", "[February 3, 2026] [March 2, 2026]");
        chat.tap("Admin", "March 2");
        chat.tap("Admin", "Confirm");
        assertThat(answer("Bo", "/top bowling high week")).contains("Ann  150");
    }

    @Test
    void aLargeFileIsRefusedBeforeItIsFetched() {
        Upload huge = new Upload("huge.csv", (5 << 20) + 1, () -> {
            throw new AssertionError("fetched");
        });
        assertThat(Chat.shown(chat.send(
                        "Admin", new Input.Typed("/import", true, new Input.Attached(Optional.of(huge), Map.of())))))
                .contains("over 5 MB");
        assertThat(Chat.shown(preview("name,score\n" + "Ann,150\n".repeat(50_001))))
                .contains("over 50000 rows");
        assertThat(Chat.shown(preview("PK\u0003\u0004"))).contains(".xlsx", "Save As");
    }

    @Test
    void aServerKeepsOnlyItsLatestPreviews() {
        List<Reply> previews = IntStream.rangeClosed(1, 4)
                .mapToObj(score -> preview("name,score\nAnn," + score))
                .toList();
        assertThat(Chat.shown(chat.tap("Admin", previews.get(0), "Confirm"))).contains("Send the file again");
        assertThat(Chat.shown(chat.tap("Admin", previews.get(1), "Confirm"))).contains("Imported 1 game");
    }

    @ParameterizedTest
    @ValueSource(strings = {"league-night.xlsx", "week-columns.xlsx", "first-last.csv", "column-per-bowler.csv"})
    void clubsFilesImportOnce(String name) throws IOException {
        chat.upload("Admin", Cases.bytes("import2/" + name));
        chat.tap("Admin", "Confirm");
        assertThat(standings())
                .containsExactlyInAnyOrderElementsOf(Cases.rows("import2/expected.tsv").stream()
                        .filter(row -> row.get(0).equals(name))
                        .map(row -> String.join("\t", row.subList(1, 6)))
                        .toList());
        assertThat(Chat.shown(chat.upload("Admin", Cases.bytes("import2/" + name))))
                .contains("nothing new");
    }

    @Test
    void theExportedWorkbookKeepsNamesAsTextAndComesBack() throws IOException {
        for (String name : List.of("=1+1", "'=q", "007", "<b>&")) {
            chat.say(name, "/bowl -8 X X X X X X X X XXX");
        }
        Reply export = chat.say("Admin", "/export");
        byte[] workbook = export.files().get(2).bytes().get();
        try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(workbook))) {
            assertThat(book.getFirstSheet().read())
                    .extracting(row -> row.getCell(0).asString())
                    .contains("=1+1", "007", "<b>&");
        }
        chat.in("another club", "general").upload("Admin", workbook);
        chat.tap("Admin", "Confirm");
        assertThat(Chat.file(chat.say("Admin", "/export"), "standings.csv"))
                .isEqualTo(Chat.file(export, "standings.csv"));
    }

    @Test
    void aRefusalNamesTheMissingColumnAndAFileWithoutNamesTakesFor() throws IOException {
        byte[] log = "Date,Score,Strikes\n2026-01-02,150,3\n,160,4\n".getBytes(UTF_8);
        assertThat(Chat.shown(chat.upload("Admin", log)))
                .contains("The name column is missing", "Date, Score, Strikes", "for=Ann");
        assertThat(Chat.shown(preview("Season 3\nName,Punkte\nAnn,150")))
                .contains("The score column is missing", "Name, Punkte");
        assertThat(Chat.shown(chat.upload("Admin", "/import for=Bo", "name,score\nAnn,150".getBytes(UTF_8))))
                .contains("names its own bowlers");

        assertThat(Chat.shown(chat.upload("Admin", "/import for=Bo", log))).contains("takes the one above it");
        chat.restart();
        chat.tap("Admin", "Confirm");
        assertThat(standings()).containsExactly("Bo\t2\t310\t155\t160");
    }

    @Test
    void aCorrectedScoreIsOfferedAsAReplacement() throws IOException {
        String sheet = "name,date,game 1,game 2\nAnn,2026-03-04,150,%d\nBo,2026-03-04,100,110\n";
        chat.say("Ann", "/bowl 200");
        load(sheet.formatted(160));
        assertThat(Chat.shown(preview(sheet.formatted(169))))
                .contains("Ann, 2026-03-04: 160 → 169", "[Confirm and replace] [Keep both]");
        chat.tap("Admin", "replace");
        assertThat(standings()).contains("Ann\t3\t519\t173\t200");

        preview(sheet.formatted(81));
        chat.tap("Admin", "Keep both");
        assertThat(standings()).contains("Ann\t4\t600\t150\t200");
        assertThat(Chat.shown(preview("name,date,game 1,game 2\nBo,2026-03-04,120,130\n")))
                .doesNotContain("corrected");
    }

    @Test
    void aTypedGameIsNeverOfferedForReplacementEvenWithNoAuthorLeft() {
        chat.say("Zelda", "/bowl 200 for=Ann date=2025-03-04");
        chat.say("Zelda", "/forget");
        chat.tap("Zelda", "Confirm");
        chat.say("?", "/bowl 210 for=Bo date=2025-03-04");
        for (String bowler : List.of("Ann", "Bo")) {
            assertThat(Chat.shown(preview("name,date,score\n" + bowler + ",2025-03-04,150\n")))
                    .contains("[Confirm]")
                    .doesNotContain("→ 150");
        }
    }

    @Test
    void aGameThatWasImportedWithoutItsDateIsNotDoubled() {
        load("name,date,score\nAnn,,160\nAnn,2026-01-02,150\n");
        assertThat(Chat.shown(preview("name,date,score\nAnn,2026-01-02,150\nAnn,,160\n")))
                .contains("no new games", "1 recorded game gets its date");
    }

    @Test
    void anUndatedWeeksGamesAreOneSeriesWhereverTheyStand() {
        chat.upload("Admin", "name,week,score\nSam,1,200\nSam,2,100\nSam,1,210\nSam,2,110\nSam,2,120".getBytes(UTF_8));
        chat.tap("Admin", "Confirm");
        chat.upload("Admin", "name,week,score\nSam,1,200\nSam,1,210\nSam,1,220".getBytes(UTF_8));
        chat.tap("Admin", "Confirm");
        assertThat(answer("Ann", "/stats Sam")).contains("High series 630");
    }

    @Test
    void aCorrectedGameAndItsUndoKeepTheNightsOrder() {
        String sheet = "name,date,g1,g2,g3,g4\nAnn,2026-03-04,%d,200,200,100\n";
        load(sheet.formatted(190));
        preview(sheet.formatted(199));

        chat.tap("Admin", "replace");
        assertThat(answer("Admin", "/top bowling series")).contains("599");
        chat.tap("Admin", "Undo");
        assertThat(answer("Admin", "/top bowling series")).contains("590");
    }

    @Test
    void storedFieldsKeepTheirNames() throws IOException {
        GoldenJson.assertReadAndWrittenAsItIs("import", DoneImport.FORM);
    }

    @Test
    void aMemberExportsOnlyTheirOwnGames() {
        chat.expect("Ann: /bowl 150\nBo: /bowl 187\nAdmin: /league Autumn\nAdmin: /team Owls bowlers=Ann, Bo");
        Reply own = chat.say("Ann", "/export");
        assertThat(own.files())
                .extracting(Attachment::name)
                .containsExactly("games.csv", "standings.csv", "bowling.xlsx");
        assertThat(Chat.file(own, "games.csv") + Chat.file(own, "standings.csv"))
                .contains("Ann,")
                .doesNotContain("Bo,", "187");
        assertThat(answer("Cy", "/export")).contains("You have no bowling here");
        assertThat(Chat.file(chat.say("Admin", "/export"), "games.csv")).contains("Ann,", "Bo,");
    }

    @Test
    void moreGamesThanOneImportTakesComeBackFromSeveralFiles() throws IOException {
        load("name,g1,g2,g3\n"
                + IntStream.range(0, 17_000)
                        .mapToObj(row -> "Bowler " + (char) ('A' + row % 9) + ",150,150,150\n")
                        .collect(joining()));
        List<String> before = standings();
        Reply export = chat.say("Admin", "/export");

        chat.in("another club", "general");
        load(Chat.file(export, "games-2.csv"));
        load(Chat.file(export, "games.csv"));
        assertThat(standings()).hasSize(9).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSheetThatWasReadWithoutItsDatesDoublesNothingWithThem(boolean newestFirst) {
        List<String> nights = List.of("2026-01-06,150,160", "2026-01-13,141,139", "2026-01-20,150,160");
        for (int weeks = 1; weeks <= 3; weeks++) {
            List<String> rows = new ArrayList<>(nights.subList(0, weeks));
            if (newestFirst) {
                Collections.reverse(rows);
            }
            boolean dated = weeks == 3;
            String file = rows.stream()
                    .map(row -> "Uma," + (dated ? row : row.substring(row.indexOf(',') + 1)))
                    .collect(joining("\n", dated ? "Name,Date,Game 1,Game 2\n" : "Name,Game 1,Game 2\n", ""));
            chat.tap("Admin", chat.upload("Admin", file.getBytes(UTF_8)), "Confirm");
            if (dated) {
                assertThat(Chat.shown(chat.upload("Admin", file.getBytes(UTF_8))))
                        .doesNotContain("Confirm");
            }
        }
        assertThat(answer("Admin", "/stats Uma")).contains("900 pins in 6 games");
        assertThat(answer("Admin", "/stats Uma year")).as("all are dated now").contains("900 pins in 6 games");
    }

    @Test
    void aStoredGameStandsForOnlyOneDatedRow() {
        for (String file : List.of(
                "Name,Score\nUma,150\nUma,160",
                "Name,Date,Score\nUma,2026-01-06,150\nUma,,160\nUma,2026-01-13,141\nUma,,150")) {
            chat.tap("Admin", chat.upload("Admin", file.getBytes(UTF_8)), "Confirm");
        }
        assertThat(answer("Admin", "/stats Uma")).contains("601 pins in 4 games");
    }

    @Test
    void aNightWhoseDateWasCorrectedIsOfferedAsACorrection() {
        String file = "Name,Date,Game 1,Game 2,Game 3\nUma,2026-02-17,150,160,170\nUma,2026-02-24,151,161,171\n";
        load(file);
        Reply preview = preview(file.replace("02-24", "02-25"));
        assertThat(Chat.shown(preview)).contains("Uma, 2026-02-24: 151 → 2026-02-25", "Keep both");
        chat.tap("Admin", preview, "Confirm");
        assertThat(answer("Admin", "/games Uma")).contains("2026-02-25").doesNotContain("2026-02-24", "#7");
        assertThat(Chat.shown(preview(file.replace("02-24", "02-25")))).contains("nothing new");
    }
}
