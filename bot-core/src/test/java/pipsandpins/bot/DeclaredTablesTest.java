package pipsandpins.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import pipsandpins.ChatTest;
import pipsandpins.dice.Secret;
import pipsandpins.picture.Painter;
import pipsandpins.store.AllTables;
import pipsandpins.store.HasTables;
import pipsandpins.store.SqlTable;

/** Erasure reaches the tables that the features declare, so those must be all that there are. */
class DeclaredTablesTest extends ChatTest {
    private AllTables declared() {
        return new AllTables(Features.of(chat.database(), DiceGames.ALL, Secret::die, Painter.NONE)
                .taking(HasTables.class));
    }

    private List<String> tablesWith(String column) {
        return Jdbi.create(location.url())
                .withHandle(handle -> handle.select(
                                "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = ? AND t.name <> 'jobs'",
                                column)
                        .mapTo(String.class)
                        .list());
    }

    @Test
    void everyTableWithAServerIsDeclaredOnce() {
        assertThat(declared().all()).map(SqlTable::name).containsExactlyInAnyOrderElementsOf(tablesWith("server"));
    }

    @Test
    void everyTableWithAPlayerIsErasedWithThem() {
        assertThat(declared().ofPlayers())
                .map(SqlTable::name)
                .containsExactlyInAnyOrderElementsOf(tablesWith("player"));
    }
}
