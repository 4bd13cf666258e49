package pipsandpins.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.Chat;
import pipsandpins.sheet.SheetFile;

/** What the migrations make of rows that the releases' dumps happen not to have. */
public class MigrationTest {
    private static final String STRIKE = "{'balls':[[10,'NONE']]}";

    @TempDir
    Path folder;

    private Location location;

    protected Location emptyDatabase() {
        return new Location.Sqlite(folder.resolve("old.db"));
    }

    @BeforeEach
    void migrateToFormat11() {
        location = emptyDatabase();
        Schema.flyway(location, Schema.MIGRATIONS).target("11").load().migrate();
        sql("INSERT INTO servers (server) VALUES ('discord:club')");
    }

    private void sql(String statement, Object... values) {
        Jdbi.create(location.url()).useHandle(handle -> handle.execute(statement, values));
    }

    private List<String> texts(String query) {
        return Jdbi.create(location.url())
                .withHandle(handle -> handle.select(query).mapTo(String.class).list());
    }

    private void store(String kind, String id, String state) {
        sql(
                "INSERT INTO games (server, channel, kind, id, version, running, touched_at, state) VALUES ('discord:club', 'general', ?, ?, 1, 1, 0, ?)",
                kind,
                id,
                state);
    }

    private void guest(String id, String name, int pins) {
        sql("INSERT INTO players VALUES ('discord:club', ?, ?, '')", id, name);
        sql("INSERT INTO totals VALUES ('discord:club', 'bowling', ?, '')", id);
        sql("""
                INSERT INTO bowling_games (server, entry, author, player, day, night, format, summary, games, pins, high, series, balls)
                VALUES ('discord:club', 'old', '', ?, '', '', 'TRADITIONAL', 0, 1, ?, ?, 0, '')""", id, pins, pins);
    }

    /** As format 1 stored it, with O’Neil's frames as given and Bo yet to bowl. */
    private void firstLane(String format, String frames) {
        store("lane", "old", """
                {'id':'old','day':'2026-03-04','language':'en','closed':false,'touched':1772647200000,'enteredBy':'','entered':[],
                 'lane':{'format':'%s','game':1,'bowlers':[
                   {'id':'guest:o’neil','name':'O’Neil','earlier':0,'card':{'frames':[%s]}},
                   {'id':'guest:bo','name':'Bo','earlier':0,'card':{'frames':[]}}]}}""".formatted(format, frames).replace('\'', '"'));
        sql(
                "INSERT INTO players VALUES ('discord:club', 'guest:o’neil', 'O’Neil', ''), ('discord:club', 'guest:bo', 'Bo', '')");
    }

    @Test
    void everyKindOfGameBecomesItsGoldenJson() throws IOException {
        List<String> names;
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/stored/11"))) {
            names = files.map(file -> file.getFileName().toString().replace(".json", ""))
                    .filter(name -> !name.startsWith("season"))
                    .toList();
        }
        for (String name : names) {
            store(name.replaceFirst("-.*", ""), name, GoldenJson.text("11/" + name));
        }

        Schema.prepare(location);

        assertThat(names)
                .isNotEmpty()
                .allSatisfy(
                        name -> assertThat(GoldenJson.tree(texts("SELECT state FROM games WHERE id = '" + name + "'")
                                        .get(0)))
                                .isEqualTo(GoldenJson.tree(GoldenJson.text(name))));
    }

    @Test
    void aGameThatCannotBeReadIsSetAsideAsItIs() {
        store("table", "cut", "{\"table\":");
        store("lane", "odd", "{\"lane\":7}");

        Schema.prepare(location);

        assertThat(texts("SELECT kind || ' ' || state FROM games"))
                .containsOnly("unreadable table {\"table\":", "unreadable lane {\"lane\":7}");
    }

    @ParameterizedTest
    @CsvSource({"TRADITIONAL, 260", "WORLD, 258"})
    void aGameThatTheFirstLanesKeptBackIsRecordedAndCanBeUndone(String format, int total) {
        String tenth = format.equals("WORLD") ? STRIKE : "{'balls':[[10,'NONE'],[10,'NONE'],[10,'NONE']]}";
        firstLane(
                format,
                "{'balls':[[0,'FOUL'],[0,'NONE']]},{'balls':[[8,'SPLIT'],[2,'NONE']]}," + (STRIKE + ",").repeat(7)
                        + tenth);

        try (Chat chat = new Chat(location)) {
            assertThat(texts("SELECT player || ' ' || pins || ' ' || balls FROM bowling_games"))
                    .singleElement()
                    .asString()
                    .startsWith("guest:o'neil " + total + " F- s8/ X X X X X X X X");
            chat.expect("Admin: /undo");
            assertThat(texts("SELECT player FROM bowling_games")).isEmpty();
        }
    }

    @Test
    void aGuestWithACurlyApostropheKeepsTheirGamesAndTheirLink() {
        guest("guest:o’neil", "O’Neil", 140);
        sql("INSERT INTO links VALUES ('discord:club', 'guest:d’arcy', 'guest:o’neil')");

        try (Chat chat = new Chat(location)) {
            chat.expect("Bo: /bowl 150 for=O'Neil\nBo: /bowl 160 for=D’Arcy");
            assertThat(Chat.shown(chat.say("Bo", "/stats O’Neil"))).contains("450 pins in 3 games");
        }
    }

    @Test
    void twoGuestsWhoDifferOnlyByTheirApostropheStayApartUntilTheyAreMerged() {
        guest("guest:o’neil", "O’Neil", 140);
        guest("guest:o'neil", "O'Neil", 120);

        try (Chat chat = new Chat(location)) {
            assertThat(Chat.shown(chat.say("Bo", "/stats O’Neil (2)"))).contains("140 pins in 1 game");
            chat.expect("Admin: /guest merge O’Neil (2) to=O'Neil\nAdmin taps [Confirm]");
            assertThat(Chat.shown(chat.say("Bo", "/stats O’Neil"))).contains("260 pins in 2 games");
        }
    }

    @Test
    void aSheetThatWaitsAsBareTextGetsTheFormOfTheOthers() {
        SheetFile named = new SheetFile(List.of(new SheetFile.Tab("Week 1", "score\n150")), "Ann", "key");
        sql(
                "INSERT INTO imports VALUES ('bare', 'discord:club', 0, ?), ('named', 'discord:club', 0, ?)",
                "name,score\nAnn,150",
                named.stored());

        Schema.prepare(location);

        assertThat(texts("SELECT sheet FROM imports ORDER BY id"))
                .map(SheetFile::restored)
                .containsExactly(new SheetFile(List.of(new SheetFile.Tab("", "name,score\nAnn,150")), "", ""), named);
    }

    private void game(String entry, String author, int pins, String balls) {
        sql("""
                INSERT INTO bowling_games (server, entry, author, player, day, night, format, summary, games, pins, high, series, balls)
                VALUES ('discord:club', ?, ?, 'guest:ann', '2026-02-17', ?, 'TRADITIONAL', 0, 1, ?, ?, 0, ?)""", entry, author, entry.startsWith("match") ? "week 1 league 1" : "", pins, pins, balls);
        sql("INSERT INTO players VALUES ('discord:club', 'guest:ann', 'Ann', '') ON CONFLICT DO NOTHING");
        sql("INSERT INTO totals VALUES ('discord:club', 'bowling', 'guest:ann', '') ON CONFLICT DO NOTHING");
    }

    @ParameterizedTest
    @CsvSource({"sheet, season", "terms, season", "withdrawal, season", "import, season", "sheet, unreadable season"})
    void aSeasonBecomesRowsWithItsButtons(String name, String kind) throws IOException {
        JsonNode stored = GoldenJson.tree(GoldenJson.text("11/season-" + name));
        store(kind, stored.required("number").asText(), stored.toString());

        try (Chat chat = new Chat(location)) {
            assertThat(Chat.shown(chat.say("Admin", "/standings")))
                    .contains(stored.required("teams").findValuesAsText("name"));
            assertThat(texts("SELECT id FROM league_sheets"))
                    .hasSize(stored.required("sheets").size());
            assertThat(texts("SELECT state FROM games")).isEmpty();
            if (!name.equals("import")) {
                assertThat(texts("SELECT edit FROM league_edits"))
                        .map(GoldenJson::tree)
                        .contains(GoldenJson.tree(GoldenJson.text("edit-" + name)));
            }
        }
    }

    @Test
    void aSeasonThatCannotBeReadIsKeptAndReported() {
        store("season", "1", "{\"number\":1,\"terms\":");

        try (Chat chat = new Chat(location)) {
            assertThat(Chat.shown(chat.say("Admin", "/league"))).contains("Season 1 is damaged");
            assertThat(texts("SELECT state FROM games")).containsExactly("{\"number\":1,\"terms\":");
        }
    }

    @ParameterizedTest
    @CsvSource({"Join them, 537 pins in 3 games", "Not the same, 1074 pins in 6 games"})
    void aGameThatWasStoredTwiceStaysSoUntilSomeoneSaysWhich(String answer, String counted) {
        List.of("match:1:0:1", "typed")
                .forEach(entry -> List.of(167, 180, 190)
                        .forEach(pins -> game(entry, entry.equals("typed") ? "7" : "", pins, "")));

        try (Chat chat = new Chat(location)) {
            assertThat(Chat.shown(chat.say("Bo", "/stats Ann"))).contains("1074 pins in 6 games");
            assertThat(Chat.shown(chat.say("Bo", "/games Ann"))).contains("3 games seem to be counted twice");
            assertThat(Chat.shown(chat.tap("Bo", answer))).startsWith("(private)");
            chat.tap("Admin", answer);
            assertThat(Chat.shown(chat.say("Bo", "/stats Ann"))).contains(counted);
            assertThat(Chat.shown(chat.say("Bo", "/games Ann"))).doesNotContain("twice");
        }
    }

    @Test
    void aGameThatASheetTookOverOutlastsTheSheet() throws IOException {
        store("season", "1", GoldenJson.text("11/season-sheet"));
        game("match:1:0:1", "", 150, "5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/5");

        try (Chat chat = new Chat(location)) {
            chat.expect("Admin: /match Accounts 1 none");
            assertThat(Chat.shown(chat.say("Bo", "/stats Ann"))).contains("150 pins in 1 game", "Spares 100%");
        }
    }
}
