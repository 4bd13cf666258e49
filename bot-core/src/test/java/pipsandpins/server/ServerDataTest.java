package pipsandpins.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.people.Roster;
import pipsandpins.store.Location;
import pipsandpins.text.Ids;
import pipsandpins.text.Words;

public class ServerDataTest extends ChatTest {
    /** Every row of every table that the database has, whether or not the code knows of it. */
    private String everythingStored() {
        return Jdbi.create(location.url())
                .withHandle(handle -> handle
                        .queryMetadata(database -> database.getTables(
                                null, database.getConnection().getSchema(), "%", new String[] {"TABLE"}))
                        .map((table, context) -> table.getString("TABLE_NAME"))
                        .list()
                        .stream()
                        .map(table -> handle.select("SELECT * FROM " + table)
                                .mapToMap()
                                .list()
                                .toString())
                        .collect(joining()));
    }

    /** A PostgreSQL server's files are its own, so there the rows are all that can be looked at. */
    private String everyByteStored() throws IOException {
        if (!(location instanceof Location.Sqlite sqlite)) {
            return everythingStored();
        }
        return Files.readString(sqlite.file(), StandardCharsets.ISO_8859_1)
                + Files.readString(Path.of(sqlite.file() + "-wal"), StandardCharsets.ISO_8859_1);
    }

    @Test
    void settingsAreShownToAllAndChangedByAdmins() {
        chat.expect("""
        Ann: /settings
        > turn 120 s · time for a dice turn
        > handicap 90%% of 200 · bowling handicap
        Ann: /settings game pig
        > (private) Only an admin can change settings. Plain /settings shows them.
        Admin: /settings game chess
        > (private) game cannot be “chess”. Choose %s.
        Admin: /settings game=Pig
        Ann: /new
        > 🎲 Pig · who's in?
        Admin: /settings game default
        > ⚙️ Saved: game dice100 · what /roll starts
        """.formatted(String.join(", ", chat.diceGames())));
    }

    @Test
    void theServersLanguageOverridesThePlatformsHint() {
        assertThat(chat.speaking("da").say("Ann", "/hold").text())
                .isEqualTo(Words.in("da").text("table.no-game"));
        chat.say("Admin", "/settings language svenska");
        assertThat(chat.say("Ann", "/hold").text())
                .isEqualTo(Words.in("sv").text("table.no-game"))
                .isNotEqualTo(Words.in("en").text("table.no-game"));
    }

    @Test
    void forgetErasesOnePersonEverywhereAndTheRestCarriesOn() throws IOException {
        chat.dice(1, 1, 6, 6, 4).expect("""
        Zelda: /new pig goal=10
        Bo: /join
        Zelda: /roll
        Bo: /roll
        Zelda: /roll
        Zelda: /roll
        Zelda: /new pig
        Bo: /join
        Zelda: /roll
        Zelda: /bowl 150 for=Bo
        Zelda: /lane Zelda, Bo
        Zelda: /ball X
        """).in("another club", "general").expect("""
        Zelda: /bowl 200
        Zelda: /forget
        Bo taps [Confirm]
        > (private) That button is for whoever sent /forget. Send it yourself to erase your own data.
        Zelda taps [Confirm]
        > Done. Your name, id and results are erased.
        """);
        assertThat(everythingStored())
                .contains("Bo")
                .doesNotContainIgnoringCase("zelda")
                .doesNotContain(Ids.of("Zelda"));
        assertThat(everyByteStored()).contains("Bo").doesNotContain("Zelda", Ids.of("Zelda"));
        chat.in("club", "general").dice(3).expect("""
        Bo: /roll
        > Bo has 3 at stake.
        Bo: /ball 7
        > Someone ········· 10, max 300
        Bo: /stats
        > 🎲 Pig: 0 wins in 1 game (0%)
        > 🎳 Average 150: 150 pins in 1 game
        """);
    }

    @Test
    void anAdminErasesOneServer() {
        chat.in("another club", "general").say("Bo", "/bowl 150");
        chat.in("club", "general").expect("""
        Zelda: /bowl 200
        Zelda: /roll
        Admin: /erase
        Zelda taps [Confirm]
        > (private) Only an admin can use /erase.
        -- 11 min pass --
        Admin taps [Confirm]
        > (private) That button has expired. Send /erase again.
        Admin: /erase
        Admin taps [Confirm]
        """);
        assertThat(everythingStored()).contains("Bo").doesNotContain("Zelda", "discord:club");
    }

    @Test
    void aServersDataGoesThirtyDaysAfterTheBotUnlessItIsBack() {
        List<Reply> greetings = new ArrayList<>();
        for (String server : List.of("gone", "back", "in use", "present")) {
            chat.in(server, "general").say("Ann", "/bowl 150");
        }
        Server back = Chat.channel("back", "").server();
        chat.bot().reconcile(server -> true, Set.of(chat.server())).join();
        chat.clock.pass(Duration.ofDays(29));
        chat.bot().prune();
        assertThat(everythingStored()).contains("discord:gone");
        chat.bot().joined(back, "en", greetings::add).join();
        chat.bot().joined(back, "en", greetings::add).join();
        chat.in("in use", "general").say("Ann", "/bowl 150");
        chat.clock.pass(Duration.ofDays(2));
        chat.bot().prune();
        assertThat(everythingStored())
                .contains("discord:back", "discord:in use", "discord:present")
                .doesNotContain("discord:gone");
        assertThat(greetings)
                .singleElement()
                .extracting(Chat::shown)
                .asString()
                .contains("[🎲 Dice100]", "[🎳 Score bowling]");
    }

    @Test
    void oldEventsAbandonedGamesAndWaitingSheetsArePruned() {
        chat.say("Ann", "/new");
        chat.upload("Admin", "name,score\nZelda,150".getBytes(UTF_8));
        chat.clock.pass(Duration.ofDays(29));
        chat.bot().prune();
        assertThat(everythingStored()).contains("dice100").doesNotContain("Zelda");
        assertThat(chat.database()
                        .<List<String>>read(
                                store -> store.events().olderThan(Instant.parse("2100-01-01T00:00:00Z"), 10)))
                .isEmpty();
        chat.clock.pass(Duration.ofDays(2));
        chat.bot().prune();
        assertThat(everythingStored()).doesNotContain("dice100");
    }

    @Test
    void aServerWithANewIdKeepsEverything() {
        chat.dice(5).expect("""
        Admin: /settings game pig
        Ann: /roll
        Ann: /bowl 150
        """);
        Server old = chat.server();
        chat.in("new id", "general").say("Ann", "/bowl 170");
        chat.bot().moved(old, chat.server()).join();
        chat.bot().moved(old, chat.server()).join();
        chat.expect("""
        Ann taps [Hold]
        > Ann banked 5.
        Ann: /stats
        > 🎳 Average 160: 320 pins in 2 games
        """);
    }

    @Test
    void theHelpPointsToThePrivacyPage() {
        chat.say("Ann", "/settings timezone UTC");
        assertThat(answer("Ann", "/help"))
                .contains("/privacy says what I store")
                .hasLineCount(4);
        assertThat(answer("Ann", "/privacy")).contains("/forget", "https://example.org/privacy");
    }

    @Test
    void forgetDropsAWaitingSheetThatNamesThePersonAndNoOther() throws IOException {
        chat.say("Zelda Ek", "/bowl 150");
        Reply hers = chat.upload("Admin", "name,score\nZELDA  EK,150\n".getBytes(UTF_8));
        Reply other = chat.upload("Admin", "name,score\nBo,150\n".getBytes(UTF_8));
        chat.say("Zelda Ek", "/forget");
        chat.tap("Zelda Ek", "Confirm");
        assertThat(everyByteStored()).doesNotContainIgnoringCase("zelda");
        assertThat(Chat.shown(chat.tap("Admin", hers, "Confirm"))).contains("Send the file again");
        assertThat(Chat.shown(chat.tap("Admin", other, "Confirm"))).contains("Imported 1 game");
    }

    @Test
    void forgetDropsAWaitingSheetWhereThePersonHasNeverPlayed() {
        chat.upload("Admin", "name,score\nZelda,150\n".getBytes(UTF_8));
        chat.in("another club", "general").expect("Zelda: /forget\nZelda taps [Confirm]");
        assertThat(everythingStored()).doesNotContainIgnoringCase("zelda");
    }

    @Test
    void thousandsOfGamesAreLinkedAndErasedWholeButNeverTwice() {
        chat.say("Zelda", "/bowl 150");
        chat.upload("Admin", ("name,score\n" + "Z,150\nBo,150\n".repeat(2500)).getBytes(UTF_8));
        chat.expect("""
        Admin taps [Confirm]
        Admin: /link Z Zelda
        Admin taps [Confirm]
        Zelda: /stats
        > 🎳 Average 150: 375150 pins in 2501 games
        Zelda: /forget
        Zelda taps [Confirm]
        """);
        assertThat(everythingStored()).contains("guest:bo").doesNotContain(Ids.of("Zelda"));
        chat.expect("Admin: /erase\nAdmin taps [Confirm]");
        assertThat(everythingStored()).doesNotContain("guest:bo");

        chat.database().write(store -> store.players().introduce(chat.server(), Roster.guestNamed("Cy")));
        chat.clock.pass(Duration.ofSeconds(1));
        assertThat(Chat.shown(chat.again())).contains("already done");
        assertThat(everythingStored()).contains("guest:cy");
    }
}
