package pipsandpins.ladder.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pipsandpins.Chat;
import pipsandpins.feature.Days;
import pipsandpins.ladder.Contest;
import pipsandpins.ladder.Ladder;
import pipsandpins.store.Location;
import pipsandpins.store.ReleaseFixtureTest;
import pipsandpins.store.Store;
import pipsandpins.table.bot.records.TableContests;

class EarlierResultsTest {
    @Test
    void theLadderIsFilledFromStoredResultsAsFarAsTheyTell(@TempDir Path folder) throws SQLException {
        Location.Sqlite location = ReleaseFixtureTest.restore("1.1.0", folder);
        try (Connection connection = DriverManager.getConnection(location.url());
                Statement statement = connection.createStatement()) {
            statement.executeUpdate("""
              INSERT INTO dice_results (server, game, finished_at, company, players, winners, luck, table_id, player, won, forfeit, best_turn, score)
              SELECT 'discord:old', 'pig', 1772000000000, 'PEOPLE', 3, 1, 0, * FROM (VALUES
                  ('scored', 'winner', 1, 0, 30, 100), ('scored', 'second', 0, 0, NULL, 0), ('scored', 'leaver', 0, 0, 8, NULL),
                  ('unscored', 'first', 1, 0, 30, NULL), ('unscored', 'loser', 0, 0, 20, NULL), ('unscored', 'other', 0, 0, 9, NULL),
                  ('forfeit', 'stayed', 1, 1, 30, NULL), ('forfeit', 'went', 0, 1, 20, NULL),
                  ('short', 'quick', 1, 0, NULL, 12), ('short', 'slow', 0, 0, NULL, 4))""");
        }
        try (Chat chat = new Chat(location)) {
            List<Contest> contests = chat.database()
                    .read(
                            Store::sql,
                            sql -> new TableContests(sql, chat.in("old", "").server(), ZoneOffset.UTC).on(Days.ALL));

            assertThat(Ladder.of(contests).halves())
                    .isEqualTo(Map.of("winner", 4, "second", 2, "leaver", 0, "first", 4, "loser", 0, "other", 0));
        }
    }
}
