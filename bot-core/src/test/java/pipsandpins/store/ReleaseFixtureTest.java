package pipsandpins.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pipsandpins.Chat;

/** Every release's database, dumped with games in progress, must open whole. Never edit a dump; add one. */
public class ReleaseFixtureTest {
    public static Location.Sqlite restore(String release, Path folder) {
        Location.Sqlite location = new Location.Sqlite(folder.resolve("release.db"));
        try (InputStream dump = ReleaseFixtureTest.class.getResourceAsStream("/releases/" + release + ".sql");
                Connection connection = DriverManager.getConnection(location.url());
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(new String(dump.readAllBytes(), UTF_8));
        } catch (IOException | SQLException e) {
            throw new AssertionError(e);
        }
        return location;
    }

    @Test
    void theFirstReleasePlaysOn(@TempDir Path folder) {
        try (Chat chat = new Chat(restore("1.0.0", folder))) {
            playOnFromTheFirstRelease(chat);
        }
    }

    @Test
    void theFirstReleasesMigrationIsUnchanged(@TempDir Path folder) {
        Location fresh = new Location.Sqlite(folder.resolve("fresh.db"));
        Schema.prepare(fresh);
        assertThat(checksum(fresh)).isEqualTo(checksum(restore("1.0.0", folder)));
    }

    private static int checksum(Location location) {
        return Jdbi.create(location.url())
                .withHandle(handle -> handle.select("SELECT checksum FROM flyway_schema_history WHERE version = '1'")
                        .mapTo(int.class)
                        .one());
    }

    public static void playOnFromTheFirstRelease(Chat chat) {
        chat.in("club", "pig")
                .expect("Ann: /verify\n> 🔓 The last finished game (Pig)")
                .dice(1, 6, 6, 6)
                .expect("""
        Bo: /hold
        > 💥 🤖 Perfect threw a 1: no points. (1)
        > Bo banked 4.
        Ann: /roll
        Ann: /roll
        Ann: /roll
        > 🏆 Ann wins with 23!
        Ann: /top pig
        > 1 Ann    2     2 ‹
        """);
        chat.in("club", "pick").dice(6).expect("""
        Ann: /roll 1
        > Ann banked 44.
        """);
        chat.in("club", "twos").dice(1, 1, 1, 1, 1, 1).expect("""
        Bo: /roll
        > ▶ Ann ▰▰▰▰▱▱▱▱▱▱ 24
        >   Bo  ▰▱▱▱▱▱▱▱▱▱  6
        """);
        chat.in("club", "lane").expect("""
        Ann: /ball /
        > Aunt May: s8 / in frame 1.
        Ann: /bowl 200
        Ann: /stats
        > 🎳 Average 170: 2047 pins in 12 games
        > Strikes 45% (5 of 11)
        > Handicap 25, the cap: (210 − 170) × 70% would give 28
        """);
    }
}
