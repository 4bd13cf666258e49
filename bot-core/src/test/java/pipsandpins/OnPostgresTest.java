package pipsandpins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import pipsandpins.bot.TurnClockTest;
import pipsandpins.bowling.bot.BowlingNightTest;
import pipsandpins.bowling.bot.BowlingTest;
import pipsandpins.bowling.bot.LeavesChatTest;
import pipsandpins.coach.bot.CoachTest;
import pipsandpins.daily.bot.EveningBellTest;
import pipsandpins.daily.bot.MorningTest;
import pipsandpins.daily.bot.SixBoxesTest;
import pipsandpins.engine.PrivateChatTest;
import pipsandpins.ladder.bot.LadderChatTest;
import pipsandpins.notation.bot.FreeRollsTest;
import pipsandpins.server.InterruptedJobsTest;
import pipsandpins.server.ServerDataTest;
import pipsandpins.sheet.bot.ImportExportTest;
import pipsandpins.standings.RecapTest;
import pipsandpins.standings.StandingsTest;
import pipsandpins.store.DatabaseTest;
import pipsandpins.store.Location;
import pipsandpins.store.MigrationTest;
import pipsandpins.store.ReleaseFixtureTest;
import pipsandpins.store.RunningTotalsTest;
import pipsandpins.store.Transfer;
import pipsandpins.table.bot.AllAtOnceTest;
import pipsandpins.table.bot.ChannelTablesTest;
import pipsandpins.table.bot.DiceTableTest;
import pipsandpins.table.bot.EveningTest;
import pipsandpins.table.bot.FairPlayTest;
import pipsandpins.table.bot.LongGameTest;
import pipsandpins.table.bot.TableBellTest;
import pipsandpins.table.bot.TurnBoardsTest;
import pipsandpins.table.bot.game.SeamTest;

/** With those in the subjects' own packages, these reach every query. */
@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
class OnPostgresTest {
    @Nested
    class Writes extends DatabaseTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class DiceTables extends DiceTableTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Deadlines extends TurnClockTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class BowlingGames extends BowlingTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class BowlingNights extends BowlingNightTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Rolls extends FreeRollsTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Sheets extends ImportExportTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Leaderboards extends StandingsTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Data extends ServerDataTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class FairPlay extends FairPlayTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class TablesSideBySide extends ChannelTablesTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Recaps extends RecapTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Test
    void aSqliteDatabaseIsCopiedWholeAndPlaysOn(@TempDir Path folder) {
        Location.Sqlite source = ReleaseFixtureTest.restore("1.0.0", folder);
        Location.Postgres target = Postgres.emptySchema();
        assertThat(Transfer.copy(source, target)).isGreaterThan(20);
        assertThatThrownBy(() -> Transfer.copy(source, target)).hasMessageContaining("already holds data");
        try (Chat chat = new Chat(target)) {
            ReleaseFixtureTest.playOnFromTheFirstRelease(chat);
        }
    }

    @Test
    void aCopyThatFailsDoesNotQuoteTheRow(@TempDir Path folder) throws SQLException {
        Location.Sqlite source = ReleaseFixtureTest.restore("1.0.0", folder);
        try (Connection sqlite = DriverManager.getConnection(source.url());
                Statement statement = sqlite.createStatement()) {
            statement.execute("UPDATE bowling_games SET player = 'Zelda', games = 1 << 40");
        }
        assertThatThrownBy(() -> Transfer.copy(source, Postgres.emptySchema()))
                .hasMessageContainingAll("Nothing was copied", "out of range")
                .hasMessageNotContaining("Zelda");
    }

    @Nested
    class Totals extends RunningTotalsTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class InterruptedJobs extends InterruptedJobsTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptySchema();
        }
    }

    @Nested
    class Seam extends SeamTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Evening extends EveningTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Coaching extends CoachTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class LongGames extends LongGameTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Ladders extends LadderChatTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Mornings extends MorningTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class AllAtOnce extends AllAtOnceTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class PrivateChats extends PrivateChatTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Migrations extends MigrationTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptySchema();
        }
    }

    @Nested
    class SixBoxes extends SixBoxesTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class EveningBells extends EveningBellTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class TableBells extends TableBellTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class Leaves extends LeavesChatTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }

    @Nested
    class OwnBoards extends TurnBoardsTest {
        @Override
        protected Location emptyDatabase() {
            return Postgres.emptyTables();
        }
    }
}
