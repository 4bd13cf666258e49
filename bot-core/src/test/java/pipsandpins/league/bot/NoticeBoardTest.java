package pipsandpins.league.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.sheet.CsvFile;

class NoticeBoardTest extends ChatTest {
    private void league(int teams, int places, IntFunction<String> name) {
        chat.say("Admin", "/league Höstserien weeks=14 half=7 lanes=1 start=2026-02-18");
        Random random = new Random(1);
        List<List<?>> rows = new ArrayList<>();
        for (int week = 1; week <= 2; week++) {
            for (int team = 0; team < teams; team++) {
                for (int place = 0; place < places; place++) {
                    rows.add(List.of(
                            name.apply(team),
                            week,
                            "Griffin Öberg-%c%c".formatted('a' + team % 26, 'a' + place) + "x".repeat(team / 26),
                            100 + random.nextInt(150),
                            100 + random.nextInt(150),
                            100 + random.nextInt(150)));
                }
            }
        }
        chat.upload("Admin", CsvFile.of(List.of("Team", "Week", "Bowler", "G1", "G2", "G3"), rows));
        chat.tap("Admin", chat.tap("Admin", "Confirm"), "Confirm");
    }

    private PDDocument print() throws IOException {
        return Loader.loadPDF(chat.tap("Ann", chat.say("Ann", "/standings"), "🖨")
                .files()
                .get(0)
                .bytes()
                .get());
    }

    @Test
    void theStandingsAreOneScreenWithoutFiles() {
        league(12, 4, team -> "The Rolling Pins " + team);
        Reply standings = chat.say("Ann", "/standings");

        assertThat(standings.files()).isEmpty();
        assertThat(standings.text().toString().lines())
                .hasSizeBetween(15, 24)
                .filteredOn(line -> line.contains("The R"))
                .allMatch(line -> line.length() <= 30);
        assertThat(Chat.shown(chat.tap("Ann", standings, "Averages"))).contains("Griffin", "Season highs");
    }

    @Test
    void twelveTeamsOfFourArePrintedOnOnePageAsTextInTheServersLanguage() throws IOException {
        league(12, 4, team -> "Käglorna " + team);
        chat.say("Admin", "/settings language sv");
        try (PDDocument pdf = print()) {
            assertThat(pdf.getNumberOfPages()).isOne();
            assertThat(pdf.getPage(0).getMediaBox().getHeight()).isEqualTo(PDRectangle.A4.getHeight());
            assertThat(new PDFTextStripper().getText(pdf))
                    .contains(
                            "Höstserien",
                            "Efter vecka 2 av 14",
                            "Vecka 2 · 2026-02-25",
                            "Nästa: Vecka 3",
                            "11-12 Käglorna",
                            "Säsongsbästa",
                            "Griffin Öberg-aa",
                            "Griffin Öberg-ld");
        }
    }

    @Test
    void aLargerLeagueTakesMorePagesAndLosesNobody() throws IOException {
        league(32, 6, team -> team == 0 ? "🎳🔥" : team == 1 ? "東京" : "(Pins) \\ " + "very ".repeat(20) + team);
        try (PDDocument pdf = print()) {
            String text = new PDFTextStripper().getText(pdf);
            assertThat(pdf.getNumberOfPages()).isGreaterThan(1);
            assertThat(text.split("Öberg-[a-z]{2}x? 6 ", -1)).hasSize(32 * 6 + 1);
            assertThat(text).contains("Team 1", "Team 2", "(Pins) \\ very");
        }
    }
}
