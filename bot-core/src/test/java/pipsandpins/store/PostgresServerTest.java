package pipsandpins.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.Postgres;
import pipsandpins.text.Ids;

/** What the bot asks of a PostgreSQL server, and what it refuses. */
@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
class PostgresServerTest extends ChatTest {
    @Override
    protected Location emptyDatabase() {
        return Postgres.emptyTables();
    }

    private void sql(String statement) {
        Jdbi.create(location.url()).useHandle(handle -> handle.execute(statement));
    }

    private static void assertRefused(String url, String... said) {
        assertThatThrownBy(() -> Database.check(new Location.Postgres(url))).hasMessageContainingAll(said);
        assertThatThrownBy(() -> Database.open(new Location.Postgres(url))).hasMessageContainingAll(said);
    }

    @Test
    void rowsComeAPieceAtATime() {
        // The last row fails, which nobody sees who stops at the first.
        assertThat(chat.database()
                        .<Integer>read(store -> store.sql()
                                .query("SELECT 1 / (5000 - n) FROM generate_series(1, 5000) n")
                                .mapTo(int.class)
                                .first()))
                .isZero();
    }

    @Test
    void theServerGivesUpOnAStatementBeforeTheBotDoes() {
        assertThatThrownBy(() -> {
                    try (Transactions writer = new Transactions(location)) {
                        writer.run(store -> store.sql()
                                .query("SELECT 1 FROM pg_sleep(60)")
                                .mapTo(int.class)
                                .one());
                    }
                })
                .hasMessageContaining("statement timeout");
        for (int read = 0; read < 2; read++) {
            assertThat(chat.database()
                            .<String>read(store -> store.sql()
                                    .query("SHOW statement_timeout")
                                    .mapTo(String.class)
                                    .one()))
                    .isEqualTo("14500ms");
        }
    }

    @Test
    void aCopyReusesNoDeletedId() {
        Location.Sqlite source = new Location.Sqlite(folder.resolve("bot.db"));
        try (Chat before = new Chat(source)) {
            before.expect("Ann: /bowl 150\nAnn: /bowl 160\nAnn taps [Undo]");
        }
        Location.Postgres target = Postgres.emptySchema();
        Transfer.copy(source, target);
        try (Chat after = new Chat(target)) {
            after.say("Bo", "/bowl 170");
            assertThat(after.database()
                            .<List<Long>>read(store -> store.sql()
                                    .query("SELECT id FROM bowling_games ORDER BY id")
                                    .mapTo(long.class)
                                    .list()))
                    .containsExactly(1L, 3L);
        }
    }

    @Test
    void aDatabaseThatCannotHoldEveryNameIsRefused() {
        String name = "latin_" + Ids.fresh();
        sql("CREATE DATABASE " + name + " ENCODING 'LATIN1' LC_COLLATE 'C' LC_CTYPE 'C' TEMPLATE template0");
        assertRefused(
                System.getenv(Postgres.VARIABLE).replaceFirst("/\\w+\\?", "/" + name + "?"),
                "LATIN1",
                "createdb -E UTF8");
    }

    @Test
    void aReadOnlyDatabaseIsRefused() {
        assertRefused(location.url() + "&options=-c%20default_transaction_read_only=on", "read-only", "primary");
    }

    @Test
    void aUserWithoutRightsIsToldWhatToGrant() {
        String role = "guest_" + Ids.fresh();
        String asRole = "&options=-c%20role=" + role;
        sql("CREATE ROLE " + role);
        assertRefused(location.url() + asRole, "no schema", "GRANT USAGE");
        sql("GRANT USAGE ON SCHEMA " + location.url().replaceFirst(".*=", "") + " TO " + role);
        assertRefused(location.url() + asRole, "read and write the table", "GRANT ALL");

        String empty = Postgres.emptySchema().url();
        sql("GRANT USAGE ON SCHEMA " + empty.replaceFirst(".*=", "") + " TO " + role);
        assertRefused(empty + asRole, "create tables", "GRANT CREATE");
    }
}
