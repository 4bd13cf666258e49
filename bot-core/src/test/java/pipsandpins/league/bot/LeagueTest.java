package pipsandpins.league.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.Cases;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;
import pipsandpins.league.bot.season.SeasonReader;
import pipsandpins.text.Ids;

public class LeagueTest extends ChatTest {
    private static final String ACCOUNTS = "/match Accounts 1 Ann 150 160 170; Bo absent";
    private static final String STORES = "/match Stores 1 Di 158 162 149; Ed 171 166 168; Flo 134 137 136";

    /** Ann, Di and Ed are members, and Bo and Flo guests. */
    private void setUpTwoTeams(String options) {
        Stream.of("Ann", "Di", "Ed")
                .forEach(member -> chat.database()
                        .write(store -> store.players().save(chat.server(), new User(Chat.id(member), member, ""))));
        chat.expect("""
        Admin: /league Autumn %s lineup=3
        Admin: /team Accounts Ann 150, Bo 155
        Admin: /team name=Stores bowlers=Di 160, Ed 170, Flo 140
        """.formatted(options));
    }

    private List<Map<String, String>> rows(Reply standings, String file) throws IOException {
        return CSVParser.parse(
                        Chat.file(standings, file).substring(1),
                        CSVFormat.DEFAULT.builder().setHeader().get())
                .stream()
                .map(CSVRecord::toMap)
                .toList();
    }

    private Reply files(Reply standings) {
        return chat.tap("Bo", standings, "📁");
    }

    @ParameterizedTest
    @CsvSource({
        "worked.json, false",
        "season.json, false",
        "season.json, true",
        "messy.json, false",
        "messy.json, true",
        "club.json, false",
        "club.json, true",
        "swedish.json, false"
    })
    void theReferenceSeasonsComeOutRightFromMenusAndTyped(String name, boolean typed) throws IOException {
        ObjectMapper json = new ObjectMapper();
        JsonNode season = json.readTree(Cases.bytes("league/" + name));
        for (JsonNode command : season.get("commands")) {
            Map<String, String> options =
                    json.convertValue(command.get(1), new TypeReference<LinkedHashMap<String, String>>() {});
            Reply reply = typed
                    ? chat.say(
                            "Admin",
                            "/" + command.get(0).asText()
                                    + options.entrySet().stream()
                                            .map(option -> " " + option.getKey() + "=" + option.getValue())
                                            .collect(joining()))
                    : chat.send("Admin", new Input.Slash(command.get(0).asText(), options, Input.Attached.NOTHING));
            assertThat(Chat.shown(reply)).doesNotContain("(private)");
            if (Chat.shown(reply).contains("How many bowl")) {
                chat.tap("Admin", reply, "Confirm");
            }
        }
        chat.restart();

        Reply standings = files(chat.speaking("sv").say("Bo", "/standings"));
        TypeReference<List<Map<String, String>>> table = new TypeReference<>() {};
        assertThat(rows(standings, "league.csv")).isEqualTo(json.convertValue(season.get("teams"), table));
        assertThat(rows(standings, "bowlers.csv"))
                .containsExactlyInAnyOrderElementsOf(json.convertValue(season.get("bowlers"), table));
        if (season.has("prizes")) {
            assertThat(rows(standings, "prizes.csv")).isEqualTo(json.convertValue(season.get("prizes"), table));
        }
        if (season.has("firstHalf")) {
            assertThat(rows(files(chat.say("Bo", "/standings 4")), "league.csv"))
                    .isEqualTo(json.convertValue(season.get("firstHalf"), table));
        }
        if (season.has("matches")) {
            assertThat(rows(chat.say("Admin", "/export"), "matches.csv").stream()
                            .flatMap(row -> Stream.of("home away", "away home")
                                    .map(sides -> sides.split(" ", -1))
                                    .map(side -> Map.of(
                                            "week",
                                            row.get("week"),
                                            "team",
                                            row.get(side[0]),
                                            "against",
                                            row.get(side[1]),
                                            "won",
                                            row.get(side[0] + " points")))))
                    .containsExactlyInAnyOrderElementsOf(json.convertValue(season.get("matches"), table));
        }
    }

    @Test
    void aTeamEntersItsOwnScoresAndSeesThemAsRead() {
        setUpTwoTeams("10 3 1+1 200 90 start=2026-02-24");
        chat.expect("""
        Ann: /league weeks=4
        > (private) Only an admin can set up the league and its teams. Plain /league shows it.
        Di: %1$s
        > (private) Only the members of Accounts and admins can enter its scores. If you are on it under another name, ask an admin to /link you.
        Ann: %1$s
        > Ann      150  160  170  45
        > Bo      *145 *145 *145  40
        > vacant  *120 *120 *120  72
        > The match waits for the scores of Stores.
        Di: %2$s
        > Accounts +hcp: 572 582 592 = 1746
        > 🏆 Stores 1.5 – 2.5 Accounts
        Ann: /schedule 1
        > Week 1 · 2026-02-24
        > Accounts 2.5–1.5 Stores
        Ann: /games
        > #1 2026-02-24 170 league
        Admin taps [170]
        > (private) That is a league game. To change its score, send that week's /match again. /correct can add its balls.
        """.formatted(ACCOUNTS, STORES));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "Ann 150 160 > Ann has 2 scores, but a match has 3",
                "Ann 150 160 170 470 > add up to 480",
                "Ann 150 301 170 > Ann: “301” is no score",
                "Ann 150 1x0 170 > Ann: “1x0” is no score",
                "Ann 1 2 3; ann 4 5 6 > Ann is on two lines",
                "Ann 1 2 3; Zed 4 5 6 > Zed is not on the roster of Accounts, which is Ann, Bo",
                "Bo 140 1 -; Zed for Bo - 131 99 > Zed and Bo have a score for the same place",
                "Ann for Bo 1 2 3 > Ann is on this roster",
                "Zed for Di 1 2 3 > Zed cannot bowl for Di",
                "Zed for vacant 1 2 3; Yan for vacant 1 2 3 > Yan has no vacant place",
                "150 160 170; Bo 1 2 3 > has no name before it"
            })
    void aWrongLineNamesTheBowlerAndSavesNothing(String scores, String reason) {
        setUpTwoTeams("");
        assertThat(answer("Ann", "/match team=Accounts week=1 scores=" + scores))
                .startsWith("(private)")
                .contains(reason);
        assertThat(answer("Ann", "/standings")).contains("Before week 1");
        assertThat(answer("Ann", "/top bowling high")).doesNotContain("Ann", "Zed");
    }

    @Test
    void theFirstSheetFixesTheTeamsUntilItIsTakenBack() {
        setUpTwoTeams("");
        chat.say("Ann", "/match Accounts 2 forfeit");
        assertThat(answer("Admin", "/team Late: Gus")).contains("no free place");

        assertThat(answer("Admin", "/team Accounts Ann, Di")).contains("Di is on the roster of Stores");
        assertThat(answer("Admin", "/team Accounts Ann, Cy 140")).contains("holds from week 3", "150");
        assertThat(answer("Admin", "/league games=4")).contains("A match is 3 games");
        assertThat(answer("Admin", "/league position=2")).contains("later than week 2");
        assertThat(answer("Admin", "/league weeks=1")).contains("at least 2");
        chat.expect(
                "Ann: /match Accounts 2 none\nAdmin: /team Team 3: Gus\nAdmin: /match Team 3 1 Gus 1 2 3\n> 🎳 Team 3 · week 1");
    }

    @Test
    void leagueGamesCountOnceInTheStatistics() {
        setUpTwoTeams("");
        chat.say("Admin", "/bowl 150 160 170 for=Ann");
        chat.say("Ann", ACCOUNTS);
        chat.say("Ann", ACCOUNTS.replace("170", "200"));
        assertThat(answer("Bo", "/stats Ann")).contains("510 pins in 3 games", "High series 510");
        assertThat(answer("Bo", "/stats Bo")).contains("no results");
        assertThat(Chat.shown(chat.upload("Admin", "name,date,score\nAnn,2026-03-04,200".getBytes(UTF_8))))
                .contains("nothing new");
    }

    @Test
    void aTeamsLaneIsItsSheet() {
        setUpTwoTeams("games=2");
        chat.expect("Di: /match\n> [🎳 Open a lane]\nDi taps [Open a lane]\nDi: /swap Ed\nDi: /swap Flo to=Zed");
        Stream.generate(() -> "/ball 9-").limit(20).forEach(ball -> chat.say("Di", ball));
        chat.tap("Di", "Next game");
        Stream.generate(() -> "/ball 8-").limit(20).forEach(ball -> chat.say("Di", ball));
        chat.expect("""
        Di taps [Enter as the match]
        > Di        90   80  36
        > Ed      *160 *160  27
        > › Zed     90   80 103
        Di taps [Enter as the match]
        > (private) That lane has no games left to enter. /match with the team and week shows what is stored.
        Di: /stats Zed
        > 🎳 Average 85: 170 pins in 2 games
        > First ball: 8.5 pins
        """);
    }

    @Test
    void anOrdinaryLaneCanBeEnteredByBothTeamsOnIt() {
        setUpTwoTeams("games=1");
        chat.say("Ann", "/lane Ann, Bo, Di, Ed");
        Stream.generate(() -> "/ball 9-").limit(40).forEach(ball -> chat.say("Ann", ball));
        chat.expect(
                "Ann: /match\nEd: /match\n> 🏆 Stores 0 – 2 Accounts\nEd: /stats Ann\n> 🎳 Average 90: 90 pins in 1 game\nEd: /stats Di\n> 🎳 Average 90: 90 pins in 1 game");
    }

    @ParameterizedTest
    @CsvSource({"/match", "/match Stores 1 Di 90; Ed 90", "/match Stores 1 Di 90; Ed 89"})
    void aLaneCannotReopenAGameThatASheetHasTaken(String lastSheet) {
        setUpTwoTeams("games=1");
        chat.say("Di", "/lane Ann, Di, Ed");
        bowl("Di", "9-", 30);
        chat.say("Di", "/match Stores 1 Di 90; Ed 90");
        chat.say("Di", lastSheet);

        assertThat(answer("Di", "/undo")).contains("That is a league game", "/match again");
        assertThat(answer("Di", "/stats Ed")).contains("in 1 game");
    }

    @Test
    void aLaneCannotReopenAGameOfAPostponedMatch() {
        setUpTwoTeams("games=2 start=2026-02-25");
        chat.say("Di", "/lane Di");
        bowl("Di", "9-", 10);
        chat.tap("Di", "Next game");
        bowl("Di", "8-", 10);
        chat.say("Di", "/match Stores 1 Di 90 80");

        assertThat(answer("Di", "/games")).contains("03-04 80 league");
        assertThat(answer("Di", "/undo")).contains("That is a league game");
    }

    @Test
    void aLaneCanStillReopenTheGameOfSomeoneWhoseSheetIsNotIn() {
        setUpTwoTeams("games=1");
        chat.say("Di", "/lane Di, Ed, Ann");
        bowl("Di", "9-", 30);
        chat.expect(
                "Di: /match\nDi: /undo\nDi: /ball 1\nDi: /ball 5\nDi: /stats Ann\n> 🎳 Average 96: 96 pins in 1 game");
    }

    @Test
    void oneBowlersPracticeIsNotTheTeamsMatch() {
        setUpTwoTeams("games=1");
        chat.say("Di", "/lane Di");
        bowl("Di", "9-", 10);
        assertThat(answer("Ed", "/match")).contains("Open a lane");
    }

    @Test
    void aSubstituteWhoHasLeftKeepsTheirPlace() {
        setUpTwoTeams("games=2");
        chat.expect("Di: /match\nDi taps [Open a lane]\nDi: /swap Ed\nDi: /swap Flo to=Zed");
        bowl("Di", "9-", 20);
        assertThat(answer("Di", "/lane Zed")).contains("(private)", "lane 1");
        chat.expect("Di: /lane\nDi taps [Next game]\nDi: /swap Zed to=Flo");
        chat.restart();
        bowl("Di", "8-", 20);
        assertThat(Chat.shown(chat.tap("Di", "Enter as the match"))).containsPattern("Ed +\\*160 +\\*160");
    }

    @Test
    void aBowlerWithNoPlaceOnTheSheetIsNamed() {
        setUpTwoTeams("games=1");
        chat.expect("Di: /match\nDi taps [Open a lane]\nDi: /add Zed");
        bowl("Di", "9-", 40);
        assertThat(Chat.shown(chat.tap("Di", "Enter as the match"))).contains("every place was taken: Zed");
    }

    private void bowl(String who, String frame, int times) {
        IntStream.range(0, times).forEach(time -> chat.say(who, "/ball " + frame));
    }

    @Test
    void teamAndWeekCanBeLeftOutOrSpelledOut() {
        setUpTwoTeams("games=1");
        assertThat(answer("Di", "/match Stores none")).contains("no scores to remove");
        assertThat(answer("Di", "/match Di 140; Ed 150")).contains("Stores · week 1");
        assertThat(answer("Di", "/match Stores week 3 Di 141")).contains("Stores · week 3");
        assertThat(answer("Di", "/match Stores none")).contains("no scores for week 3");
        assertThat(answer("Di", "/match Shops Di 140")).contains("(private)", "Accounts, Stores");
    }

    @Test
    void aClubsUndatedSheetOfTheSameWeekAddsNothing() {
        setUpTwoTeams("games=1");
        chat.say("Ann", "/match Accounts 2 Ann 150");
        assertThat(Chat.shown(chat.upload("Admin", "name,week,score\nAnn,2,150".getBytes(UTF_8))))
                .contains("nothing new");
    }

    @Test
    void anEarlierWeekLeavesTodaysEqualGameAloneAndFollowsItsSchedule() {
        setUpTwoTeams("games=1 start=2026-02-24");
        chat.expect("""
    Admin: /bowl 150 for=Ann
    Admin: /match Accounts 1 Ann 150
    Admin: /league start=2026-02-17
    Admin: /match Accounts 1 Ann 150
    Admin: /games Ann
    > #1 2026-03-04 150
    > #2 2026-02-17 150 league
    """);
    }

    @Test
    void aMemberIsToldOfTheGuestWithTheirName() {
        setUpTwoTeams("");
        chat.say("Bo", "/bowl 100");
        assertThat(answer("Ann", "/match Accounts 1 Bo 1 2 3")).contains("has a member’s name: Bo", "[That's me]");
        assertThat(answer("Bo", "/stats")).contains("100 pins in 1 game", "guest with the same name has more games");
        chat.expect("Admin: /link Bo Bo\nAdmin taps [Confirm]");
        assertThat(answer("Bo", "/stats")).contains("106 pins in 4 games").doesNotContain("guest");
    }

    @Test
    void aFinishedSeasonStaysReadableAndCanLendItsTeams() throws IOException {
        setUpTwoTeams("weeks=1 established=0");
        chat.say("Ann", ACCOUNTS);
        chat.say("Di", STORES);
        Reply last = files(chat.say("Bo", "/standings"));
        chat.expect("Admin: /league Spring\nAdmin taps [Keep last]\nBo: /team accounts\n> Ann 160  36");
        chat.pass(Duration.ofDays(400));
        chat.bot().prune();
        assertThat(rows(files(chat.say("Bo", "/standings season=1")), "league.csv"))
                .isEqualTo(rows(last, "league.csv"));
        assertThat(answer("Bo", "/standings")).contains("Spring", "Before week 1");
    }

    @Test
    void erasingABowlerLeavesTheStandingsAndNoName() throws IOException {
        chat.say("Ann", "/bowl 100");
        setUpTwoTeams("");
        chat.say("Ann", ACCOUNTS);
        chat.say("Di", STORES);
        Reply before = files(chat.say("Bo", "/standings"));
        chat.expect("""
        Ann: /forget
        Ann taps [Confirm]
        Ed: /forget
        Ed taps [Confirm]
        Admin: /guest rename Flo to=Florence
        Admin: /guest merge Florence to=Bo
        Admin taps [Confirm]
        > (private) Florence and Bo are two bowlers in the league. Correct their /team or /match first.
        """);
        Reply after = files(chat.say("Bo", "/standings"));
        assertThat(rows(after, "league.csv")).isEqualTo(rows(before, "league.csv"));
        assertThat(rows(after, "bowlers.csv"))
                .extracting(row -> row.get("player"))
                .containsExactlyInAnyOrder("Bo", "Di", "Florence");
        assertThat(chat.database()
                        .read(SeasonReader.PART, reader -> reader.read(chat.server(), 1, 1))
                        .toString())
                .contains("guest:florence")
                .doesNotContain(Ids.of("Ann"), Ids.of("Ed"));
    }

    @Test
    void theLargestLeagueFitsAMessageAndItsNamesStayText() throws IOException {
        chat.withPictures().say("Admin", "/league weeks=60");
        for (int team = 0; team < 32; team++) {
            String name = "=A long name for team number " + team;
            List<String> bowlers = IntStream.range(0, 12)
                    .mapToObj(place -> name + "-" + (char) ('a' + place))
                    .toList();
            chat.send(
                    "Admin",
                    new Input.Slash(
                            "team",
                            Map.of("name", name, "bowlers", String.join(",", bowlers)),
                            Input.Attached.NOTHING));
        }
        chat.send(
                "Admin",
                new Input.Slash(
                        "match",
                        Map.of(
                                "team",
                                "=A long name for team number 0",
                                "scores",
                                "=A long name for team number 0-a 1 2 3"),
                        Input.Attached.NOTHING));
        Reply standings = chat.say("Bo", "/standings");
        assertThat(List.of(standings, chat.say("Bo", "/league"), chat.say("Bo", "/schedule")))
                .allSatisfy(reply -> assertThat(reply.text().toString()).hasSizeBetween(500, 3700));
        assertThat(Chat.file(files(standings), "league.csv"))
                .contains("'=A long")
                .doesNotContain(",=");
    }
}
