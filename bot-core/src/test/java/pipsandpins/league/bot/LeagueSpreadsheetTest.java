package pipsandpins.league.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Cases;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;

public class LeagueSpreadsheetTest extends ChatTest {
    private static final String NIGHTS = """
        Team,Week,Bowler,Game 1,Game 2
        Accounts,1,Ann,150,160
        Accounts,1,Bo,140,a130
        Stores,1,Di,158,162
        Stores,1,Ed,171,166
        Accounts,2,Ann,151,161
        Accounts,2,Zed (sub),99,101
        Stores,2,Di,100,110
        Stores,2,Ed,120,130
        Accounts,3,Ann,,
        """;

    private static List<String> files(Chat chat) {

        return Stream.of("league.csv", "bowlers.csv", "prizes.csv")
                .map(name -> chat.standingsFile(name).lines().sorted().collect(Collectors.joining("\n")))
                .toList();
    }

    private String upload(String csv) {
        return Chat.shown(chat.upload("Admin", csv.getBytes(UTF_8)));
    }

    private static byte[] bytes(Reply reply, String name) {
        return reply.files().stream()
                .filter(file -> file.name().equals(name))
                .findFirst()
                .orElseThrow()
                .bytes()
                .get();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bowling.xlsx", "sheets.csv", "games.csv sheets.csv", "sheets.csv games.csv"})
    void anExportGivesTheSameSeasonInANewServer(String names) throws IOException {
        ObjectMapper json = new ObjectMapper();
        for (JsonNode command : json.readTree(Cases.bytes("league/messy.json")).get("commands")) {
            chat.send(
                    "Admin",
                    new Input.Slash(
                            command.get(0).asText(),
                            json.convertValue(command.get(1), new TypeReference<Map<String, String>>() {}),
                            Input.Attached.NOTHING));
        }
        List<String> files = files(chat);
        String schedule = answer("Admin", "/schedule");
        Reply export = chat.say("Admin", "/export");

        Chat other = chat.in("other", "lanes");
        for (String name : names.split(" ", -1)) {
            Reply preview = other.upload("Admin", bytes(export, name));
            if (!preview.buttons().isEmpty()) {
                other.tap("Admin", "Confirm");
            }
        }

        assertThat(files(other)).isEqualTo(files);
        assertThat(Chat.shown(other.say("Admin", "/schedule"))).isEqualTo(schedule);
        Reply again = other.say("Admin", "/export");
        for (String name : List.of("matches.csv", "standings.csv")) {
            assertThat(Chat.file(again, name)).isEqualTo(Chat.file(export, name));
        }
        assertThat(Chat.shown(other.upload("Admin", bytes(export, "bowling.xlsx"))))
                .contains("nothing new");
        assertThat(Chat.shown(other.upload("Admin", bytes(export, "matches.csv"))))
                .contains("list of matches");
    }

    @Test
    void equalSeriesOnOneDayAreEachCountedOnce() {
        chat.expect("Admin: /league Autumn games=2\nAdmin: /team A: Ann\nAdmin: /team B: Bo");
        chat.expect("Admin: /match A 1 Ann 150 150\nAdmin: /match A 2 Ann 150 150");
        byte[] workbook = bytes(chat.say("Admin", "/export"), "bowling.xlsx");
        Chat other = chat.in("other", "lanes");
        other.upload("Admin", workbook);
        Reply done = other.tap("Admin", "Confirm, with the league");

        assertThat(Chat.shown(other.say("Admin", "/stats Ann"))).contains("600 pins in 4 games");
        other.tap("Admin", done, "Undo");
        assertThat(answer("Admin", "/stats Ann")).contains("no results");
    }

    @Test
    void aSpreadsheetMakesTheTeamsAndGivesWhatTypingWould() {
        assertThat(upload(NIGHTS)).contains("teams of 2: Accounts, Stores", "first free place: Zed");
        assertThat(Chat.shown(chat.tap("Admin", "Enter as league sheets"))).contains("Sheets entered");
        List<String> files = files(chat);
        assertThat(answer("Admin", "/stats Ann")).contains("622 pins in 4 games");

        Chat typed = chat.in("other", "lanes");
        typed.expect("""
        Admin: /league games=2
        Admin: /team Accounts: Ann, Bo
        Admin: /team Stores: Di, Ed
        Admin: /match Accounts 1 Ann 150 160; Bo 140 -
        Admin: /match Stores 1 Di 158 162; Ed 171 166
        Admin: /match Accounts 2 Ann 151 161; Zed for Bo 99 101
        Admin: /match Stores 2 Di 100 110; Ed 120 130
        """);
        assertThat(files(typed)).isEqualTo(files);
    }

    @Test
    void aRowForEachGameGivesTheSameSheets() {
        upload("Team;Week;Name;Game;Score\nA;Week 1;Ann;2;160\nA;Week 1;Ann;1;150\nB;Week 1;Bo;2;99\n");
        assertThat(Chat.shown(chat.tap("Admin", "Enter as league sheets"))).contains("Sheets entered");

        assertThat(answer("Admin", "/match A 1")).containsPattern("Ann +150 +160");
        assertThat(answer("Admin", "/match B 1")).containsPattern("Bo +\\*89 +99");
    }

    @Test
    void enteredSheetsAreUndoneAsAWholeUntilTheSeasonChanges() {
        upload(NIGHTS.replace("Team,", "Club,"));
        chat.tap("Admin", "Confirm");
        upload(NIGHTS);
        chat.tap("Admin", "Enter as league sheets");
        chat.tap("Admin", "Undo");
        assertThat(answer("Admin", "/league")).contains("no league");
        assertThat(answer("Admin", "/stats Ann")).contains("622 pins in 4 games");

        upload(NIGHTS);
        Reply first = chat.tap("Admin", "Enter as league sheets");
        List<String> files = files(chat);
        upload(NIGHTS.replace("Ann,151", "Ann,51"));
        Reply second = chat.tap("Admin", "Enter as league sheets");
        chat.restart();
        assertThat(Chat.shown(chat.tap("Admin", first, "Undo"))).startsWith("(private)");
        chat.tap("Admin", second, "Undo");
        assertThat(files(chat)).isEqualTo(files);
        assertThat(answer("Admin", "/stats Ann")).contains("622 pins in 4 games");
    }

    @Test
    void aCorrectedSpreadsheetTellsWhatItWouldChangeAndCountsNoGameTwice() {
        upload(NIGHTS);
        assertThat(Chat.shown(chat.tap("Admin", "Enter as league sheets"))).contains("Sheets entered");
        assertThat(upload(NIGHTS)).doesNotContain("Enter as league sheets");

        assertThat(upload(NIGHTS.replace("Ann,151", "Ann,51")))
                .contains("that it replaces: 1")
                .containsPattern("Week 2.*3–0");
        assertThat(Chat.shown(chat.tap("Admin", "Enter as league sheets"))).contains("Sheets entered");
        assertThat(answer("Admin", "/stats Ann")).contains("522 pins in 4 games");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "A,1,Ann,150,1x0 > Line 2 is unclear at “1x0”",
                "Z,1,Ann,150,160 > Z",
                "A,11,Ann,150,160 > no week 11",
                "A,1,Ann,150, > have 1 games, but a match has 2",
                "A,1,Ann,150,160|A,1,Ann,150,160 > A, week 1: Ann is on two lines",
                "A,1,Ann,150,160|A,1,Zed,150,160 > A, week 1:"
            })
    void rowsThatDoNotFitTheLeagueAreOfferedAsPlainGamesOnlyWithTheReason(String rows, String reason) {
        chat.expect("Admin: /league Autumn games=2\nAdmin: /team A: Ann\nAdmin: /team B: Bo");

        assertThat(upload("Team,Week,Bowler,G1,G2\n" + rows.replace('|', '\n')))
                .contains("cannot be entered as league sheets", reason, "Confirm")
                .doesNotContain("[Enter as");
    }

    @Test
    void anEditedSetupIsRefusedByName() {
        chat.expect(
                "Admin: /league Autumn games=1\nAdmin: /team A: Ann\nAdmin: /team B: Bo\nAdmin: /match A 1 Ann 150");
        String sheets = Chat.file(chat.say("Admin", "/export"), "sheets.csv");

        assertThat(Chat.shown(chat.in("other", "lanes")
                        .upload(
                                "Admin",
                                sheets.replace("weeks,10", "weeks,1000").getBytes(UTF_8))))
                .contains("“weeks”")
                .doesNotContain("Confirm");
    }

    @Test
    void aCorrectedFileCanOnlyBeEnteredInTheLeague() {
        String file = "Team,Week,Bowler,Game 1,Game 2\nA,1,Ann,%d,148\nB,1,Di,140,152\n";
        chat.upload("Admin", file.formatted(155).getBytes(UTF_8));
        chat.tap("Admin", "league sheets");

        assertThat(Chat.shown(chat.upload("Admin", file.formatted(156).getBytes(UTF_8))))
                .contains("replaces: 1")
                .containsOnlyOnce("Confirm");
        chat.tap("Admin", "league sheets");
        assertThat(answer("Admin", "/stats Ann")).contains("304 pins in 2 games");
    }

    @ParameterizedTest
    @ValueSource(strings = {"season-1-sheets.csv sheets.csv", "sheets.csv season-1-sheets.csv"})
    void everySeasonComesBackInAnyOrder(String names) {
        Reply export = exportOfTwoSeasons();
        chat.in("other", "lanes");
        for (String name : ("games.csv " + names).split(" ", -1)) {
            chat.upload("Admin", bytes(export, name));
            chat.tap("Admin", "Confirm");
        }
        Reply again = chat.say("Admin", "/export");
        for (String name :
                List.of("standings.csv", "matches.csv", "sheets.csv", "season-1-matches.csv", "season-1-sheets.csv")) {
            assertThat(Chat.file(again, name)).as(name).isEqualTo(Chat.file(export, name));
        }
    }

    @Test
    void undoingALaterSeasonLetsTheOneBeforeRunAgain() {
        Reply export = exportOfTwoSeasons();
        chat.in("other", "lanes");
        chat.upload("Admin", bytes(export, "season-1-sheets.csv"));
        chat.tap("Admin", "Confirm");
        assertThat(Chat.shown(chat.upload("Admin", bytes(export, "sheets.csv"))))
                .contains("It is season 2, so it ends the present one, Autumn.");
        chat.tap("Admin", "Confirm");
        chat.tap("Admin", "Undo");
        assertThat(Chat.file(chat.say("Admin", "/export"), "sheets.csv"))
                .isEqualTo(Chat.file(export, "season-1-sheets.csv"));
    }

    private Reply exportOfTwoSeasons() {
        for (int season = 1; season <= 2; season++) {
            chat.expect("""
        Admin: /league %s weeks=1
        Admin: /team Owls bowlers=Ulla
        Admin: /team Bats bowlers=Vera
        Admin: /match Owls 1 Ulla 15%d 160 170
        Admin: /match Bats 1 Vera 120 130 140
        """.formatted(season == 1 ? "Autumn" : "Spring", season));
        }
        return chat.say("Admin", "/export");
    }
}
