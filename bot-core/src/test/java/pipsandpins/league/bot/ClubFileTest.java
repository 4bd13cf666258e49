package pipsandpins.league.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
import pipsandpins.sheet.CsvFile;
import pipsandpins.sheet.Export;
import pipsandpins.text.Words;

/** A running league, taken over from its secretary's spreadsheet. */
public class ClubFileTest extends ChatTest {
    private static final List<String> TEAMS = List.of("Owls", "Foxes", "Hares", "Moles");
    private static final List<String> BOWLERS = List.of("Ann", "Bo", "Cy", "Di");

    /** Not the bot's own: Owls meet Foxes and then Moles. */
    private static final int[][] OPPONENTS = {{1, 0, 3, 2}, {3, 2, 1, 0}};

    private static final String RIGHT = "(?s)Owls +0–2 +Foxes.*Hares +0–2 +Moles.*Owls +0–2 +Moles.*Foxes +0–2 +Hares";

    private interface Cell {
        Object of(int week, int team);
    }

    private static List<List<?>> rows(Cell more) {
        return IntStream.range(0, 8)
                .<List<?>>mapToObj(i -> List.of(
                        TEAMS.get(i % 4),
                        1 + i / 4,
                        BOWLERS.get(i % 4),
                        100 + 20 * (i % 4) + i / 4,
                        more.of(i / 4, i % 4)))
                .toList();
    }

    private static List<String> headings(String more) {
        return List.of("Team", "Week", "Bowler", "Game 1", more);
    }

    private Reply upload(String heading, Cell cells) {
        chat.say("Admin", "/league games=1 percent=0");
        return chat.upload("Admin", CsvFile.of(headings(heading), rows(cells)));
    }

    private static int firstLane(int week, int team) {
        return team == 0 || OPPONENTS[week][team] == 0 ? 11 : 13;
    }

    @ParameterizedTest
    @ValueSource(strings = {"Opponent", "Motståndare", "Lanes", "Lane"})
    void whoMetWhomComesFromAColumn(String heading) {
        Reply preview = upload(heading, (week, team) -> switch (heading) {
            case "Opponent" -> TEAMS.get(OPPONENTS[week][team]);
            case "Motståndare" -> 1 + OPPONENTS[week][team];
            case "Lanes" -> firstLane(week, team) + "-" + (firstLane(week, team) + 1);
            default -> firstLane(week, team) + (team < OPPONENTS[week][team] ? 0 : 1);
        });
        assertThat(Chat.shown(preview))
                .containsOnlyOnce("Confirm")
                .contains("Moles would lead with 4")
                .containsPattern("Owls +0–2 +Foxes");

        chat.tap("Admin", preview, "Confirm");
        assertThat(answer("Ann", "/schedule")).containsPattern(RIGHT).contains("Who meets whom in week 3?");
        assertThat(answer("Ann", "/schedule 1").contains("13-14 Hares")).isEqualTo(heading.startsWith("Lane"));
        assertThat(answer("Ann", "/games Ann")).doesNotContain("2026");
    }

    @Test
    void withoutThatTheGamesCountAndTheMatchesWaitForAnAnswer() {
        upload("Entering average", (week, team) -> "15" + team + ".6");
        Reply entered = chat.tap("Admin", "Confirm");
        assertThat(Chat.shown(entered)).contains("Was week 1 like this?").containsPattern("Owls +– +Moles");
        chat.restart();
        assertThat(chat.standingsFile("league.csv")).contains("1,Moles,0,0,0");
        assertThat(chat.standingsFile("bowlers.csv")).contains("Bo,Foxes,2,241,151,0");

        chat.tap("Admin", entered, "Confirm");
        assertThat(answer("Ann", "/schedule 1")).containsPattern("Owls +0–2 +Moles");
        chat.tap("Admin", "Undo");
        chat.say("Admin", "/schedule pairs=1-2 3-4; 1-4 2-3");
        assertThat(answer("Ann", "/schedule")).containsPattern(RIGHT);
    }

    @Test
    void opponentsThatDisagreeAreNamed() {
        assertThat(Chat.shown(upload("Opponent", (week, team) -> TEAMS.get((team + 1) % 4))))
                .contains("Foxes has two opponents in week 1")
                .doesNotContain("Enter as");
    }

    @Test
    void lanesThatCannotBeKeptAreNotReplacedByOthers() {
        assertThat(Chat.shown(upload("Lanes", (week, team) -> firstLane(week, team) + 4 * week)))
                .contains("lanes are not kept");
        chat.tap("Admin", "Confirm");
        assertThat(answer("Ann", "/schedule")).containsPattern(RIGHT).doesNotContain("11-12");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aScheduleAndTheTeamsMayBeOnOtherSheets(boolean byLanes) {
        LocalDate first = LocalDate.of(2026, 2, 18);
        Export.Table schedule = byLanes
                ? new Export.Table(
                        "Schedule",
                        List.of("Week", "Date", "11-12", "13-14"),
                        List.of(
                                List.of(1, first, "1-2", "3-4"),
                                List.of(2, first.plusWeeks(1), "1-4", "2-3"),
                                List.of(3, first.plusWeeks(3), "Owls v Hares", "2-4"),
                                List.of(4, first.plusWeeks(4), "Position round", "")))
                : new Export.Table(
                        "Schedule",
                        List.of("Week", "Date", "Lanes", "Home", "Away"),
                        List.of(
                                List.of(1, first, 11, 1, 2),
                                List.of("", "", 13, 3, 4),
                                List.of(2, first.plusWeeks(1), 11, 1, 4),
                                List.of("", "", 13, 2, 3),
                                List.of(3, first.plusWeeks(3), 11, 1, 3),
                                List.of(4, first.plusWeeks(4), "", "Position round", "")));
        chat.upload(
                "Admin",
                Export.template(List.of(
                        schedule,
                        new Export.Table(
                                "Teams",
                                List.of("Team", "Bowler", "Entering average"),
                                IntStream.range(0, 4)
                                        .<List<?>>mapToObj(team -> List.of(TEAMS.get(team), BOWLERS.get(team), 200))
                                        .toList()),
                        new Export.Table("Scores", headings("Note"), rows((week, team) -> "")),
                        new Export.Table(
                                "Practice", List.of("Name", "Date", "Score"), List.of(List.of("Zoe", first, 99))))));
        chat.tap("Admin", "Confirm");

        assertThat(answer("Ann", "/schedule"))
                .containsPattern(RIGHT)
                .contains("Week 3 · 2026-03-11", "13-14 Foxes – Moles", "Week 4 · 2026-03-18 · position round")
                .doesNotContain("Week 5");
        assertThat(answer("Ann", "/games Ann")).contains("2026-02-25 101");
        assertThat(answer("Ann", "/top bowling high")).contains("Zoe").doesNotContain("Home");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "sv", "da"})
    void theTemplateNeedsOnlyItsTeams(String language) {
        Reply question = chat.speaking(language).say("Admin", "/league");
        byte[] template =
                chat.tap("Admin", question, "📄").files().get(0).bytes().get();
        assertThat(Chat.shown(chat.upload("Admin", template))).doesNotContain("(private)");

        Words words = Words.in(language);
        chat.speaking("en")
                .upload(
                        "Admin",
                        Export.template(Stream.of("teams", "schedule", "scores")
                                .map(sheet -> {
                                    List<String> titles = words.list("setup.template." + sheet);
                                    return new Export.Table(
                                            titles.get(0),
                                            titles.subList(1, titles.size()),
                                            sheet.equals("teams")
                                                    ? List.of(
                                                            List.of("Owls", "Ann", 150),
                                                            List.of("", "Bo", ""),
                                                            List.of("Foxes", "Cy", 160),
                                                            List.of("", "Di", 170))
                                                    : List.of());
                                })
                                .toList()));
        chat.tap("Admin", "Confirm");
        assertThat(answer("Ann", "/team Foxes")).containsPattern("Cy +160").containsPattern("Di +170");
    }

    @ParameterizedTest
    @CsvSource({"club.json, Owls, 100 101 102", "swedish.json, Klotet, 100 101 102 103"})
    void anExportCarriesAllOfIt(String name, String team, String scores) throws IOException {
        ObjectMapper json = new ObjectMapper();
        for (JsonNode command : json.readTree(Cases.bytes("league/" + name)).get("commands")) {
            chat.send(
                    "Admin",
                    new Input.Slash(
                            command.get(0).asText(),
                            json.convertValue(command.get(1), new TypeReference<Map<String, String>>() {}),
                            Input.Attached.NOTHING));
        }
        chat.say("Admin", "/match 2 Ann " + scores);
        assertThat(Chat.shown(chat.tap("Admin", "replace all"))).contains("waits for Bo");
        Supplier<List<String>> seen =
                () -> Stream.of("/league", "/schedule", "/standings", "/standings 2", "/match %s 2".formatted(team))
                        .map(command -> answer("Admin", command))
                        .toList();
        List<String> before = seen.get();
        Reply export = chat.say("Admin", "/export");

        chat.in("other", "lanes")
                .upload("Admin", Chat.file(export, "sheets.csv").getBytes(UTF_8));
        chat.tap("Admin", "Confirm");
        assertThat(seen.get()).isEqualTo(before);
        assertThat(Chat.file(chat.say("Admin", "/export"), "matches.csv")).isEqualTo(Chat.file(export, "matches.csv"));
    }
}
