package pipsandpins.league.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Reply;
import pipsandpins.people.Roster;
import pipsandpins.store.Location;

/** An import and its Undo are seen whole or not at all, and a season is never lost. */
public class WholeImportsTest extends ChatTest {
    private static final String LEAGUE = "team,week,bowler,g1,g2\nOwls,1,Ann,150,160\nFoxes,1,Di,140,130\n";

    private void sql(String statement) {
        Jdbi.create(location.url()).useHandle(handle -> handle.execute(statement));
    }

    private List<String> rows(String query) {
        return Jdbi.create(location.url())
                .withHandle(handle -> handle.select(query).mapTo(String.class).list());
    }

    private void refuseRowsIn(String table) {
        sql((location instanceof Location.Sqlite
                        ? "CREATE TRIGGER failing BEFORE INSERT ON %s BEGIN SELECT RAISE(ABORT, 'locked'); END"
                        : "ALTER TABLE %s ADD CONSTRAINT failing CHECK (server = '') NOT VALID")
                .formatted(table));
    }

    private void mend(String table) {
        sql(
                location instanceof Location.Sqlite
                        ? "DROP TRIGGER failing"
                        : "ALTER TABLE " + table + " DROP CONSTRAINT failing");
    }

    private Reply load(String csv, String button) {
        return chat.tap("Admin", chat.upload("Admin", csv.getBytes(UTF_8)), button);
    }

    private void assertNothingIsLeft() {
        for (String table : List.of(
                "bowling_reports", "league_seasons", "league_rosters", "league_lines", "hidden_entries", "links")) {
            assertThat(rows("SELECT server FROM " + table + " WHERE server = '"
                            + chat.server().key() + "'"))
                    .as(table)
                    .isEmpty();
        }
        assertThat(rows(
                        "SELECT player FROM (SELECT server, player FROM players UNION SELECT server, player FROM totals) AS known WHERE server = '"
                                + chat.server().key() + "'"))
                .noneMatch(Roster::guest);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bowling_reports", "league_lines", "leagues", "games"})
    void anExportWithItsLeagueThatFailsMidwayShowsNothingAndCanBeConfirmedAgain(String table) {
        load(LEAGUE, "league sheets");
        chat.say("Admin", "/bowl 99 for=Zed");
        Reply export = chat.say("Admin", "/export");
        chat.in("copy", "general")
                .upload(
                        "Admin",
                        export.files().get(export.files().size() - 1).bytes().get());

        refuseRowsIn(table);
        assertThat(Chat.shown(chat.tap("Admin", "Confirm"))).contains("nothing has changed");
        mend(table);
        chat.restart();
        assertThat(answer("Admin", "/export")).contains("no bowling");
        assertThat(chat.suggestions("stats", "player", "")).containsExactly("Admin");

        chat.tap("Admin", "Confirm");
        assertThat(Chat.file(chat.say("Admin", "/export"), "standings.csv"))
                .isEqualTo(Chat.file(export, "standings.csv"));
        chat.tap("Admin", "Undo");
        chat.clock.pass(Duration.ofHours(2));
        chat.bot().prune();
        assertNothingIsLeft();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void undoingEveryImportInEitherOrderLeavesNothing(boolean firstFirst) {
        chat.say("Di", "/settings timezone UTC");
        Reply games = load("name,week,g1,g2\nAnn,1,150,160\nDi,1,140,130\nZed,1,99,98", "Confirm");
        Reply league = load(LEAGUE, "league sheets");
        chat.tap("Admin", firstFirst ? games : league, "Undo");
        assertThat(answer("Admin", "/stats Ann")).contains("310 pins in 2 games");
        chat.tap("Admin", firstFirst ? league : games, "Undo");
        assertNothingIsLeft();
    }

    @Test
    void undoingAMatchBringsNoUndoneImportBack() {
        chat.expect("Admin: /league Autumn games=2\nAdmin: /team Owls bowlers=Ann\nAdmin: /team Foxes bowlers=Di");
        Reply imported = load("name,week,g1,g2\nAnn,1,150,160", "Confirm");
        Reply match = chat.say("Admin", "/match Owls 1 Ann 150 160");
        Reply substitute = chat.say("Admin", "/match Foxes 1 Zed for Di 150 160");
        Reply typed = chat.say("Admin", "/bowl 150 for=Typo");
        List.of(imported, match, substitute, typed).forEach(reply -> chat.tap("Admin", reply, "Undo"));
        assertThat(rows("SELECT player FROM bowling_reports")).isEmpty();
        assertThat(chat.suggestions("stats", "player", "")).containsExactly("Admin", "Ann", "Di");
    }

    @Test
    void aFileThatIsSentEachWeekStoresItsOldRowsOnlyWhileTheyCouldBeUndone() {
        String week1 = "name,week,score\nAnn,1,150\n";
        Reply first = load(week1, "Confirm");
        load(week1 + "Ann,2,160\n", "Confirm");
        chat.tap("Admin", first, "Undo");
        chat.clock.pass(Duration.ofDays(7));
        load(week1 + "Ann,2,160\nAnn,3,170", "Confirm");
        assertThat(rows("SELECT pins FROM bowling_reports ORDER BY pins")).containsExactly("150", "160", "170");
    }

    @Test
    void aSeasonThatCannotBeReadIsReportedAndKeptAndItsBowlersCanBeErased() {
        load(LEAGUE, "league sheets");
        sql("UPDATE league_lines SET scores = 'x' || scores");
        chat.expect("Admin: /guest erase Di\nAdmin taps [Confirm]");
        assertThat(List.of(
                        answer("Admin", "/standings"), answer("Admin", "/league weeks=4"), answer("Admin", "/export")))
                .allMatch(shown -> shown.contains("Season 1 is damaged"));
        chat.expect("Admin taps [New season]\nAdmin taps [Confirm]");
        sql("UPDATE league_lines SET scores = SUBSTR(scores, 2)");
        assertThat(Chat.file(chat.tap("Admin", chat.say("Admin", "/standings season=1"), "Files"), "bowlers.csv"))
                .contains("Owls", "Ann")
                .doesNotContain("Di");
    }
}
