package pipsandpins.standings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;

public class StandingsTest extends ChatTest {
    /** Everyone throws a 1, and then the first named wins with one turn of sixes. */
    private void pig(int goal, String... players) {
        chat.say(players[0], "/new pig goal=" + goal);
        Stream.of(players).skip(1).forEach(player -> chat.say(player, "/join"));
        Stream.of(players).forEach(player -> chat.dice(1).say(player, "/roll"));
        for (int stake = 0; stake < goal; stake += 6) {
            chat.dice(6).say(players[0], "/roll");
        }
    }

    @Test
    void winsRatesAndEdgesCountAnyGoalButRecordsOnlyTheStandardOne() {
        pig(10, "Ann", "Bo");
        pig(10, "Ann", "Bo", "Cy", "Di");
        pig(10, "Bo", "Ann");
        pig(10, "Cy", "Ann");
        chat.expect("""
        Di: /top pig
        > 1 Ann    2     4
        > 4 Di     0     1 ‹
        Di taps [Win rate]
        > 1 Ann  50%     4
        > 2 Bo   33%     3
        > – Cy   50%     2
        Di: /leaderboard game=pig by=edge
        > 3 Bo   -0.3     3
        Di: /top pig turn
        > Nobody is on this board yet. Finish a game of /new pig to get on it.
        > Only standard games count: 1 die, first to 100.
        Di: /top pig average
        > (private) Pig can be ranked by wins, games, rate, edge, rounds, turn, computer.
        Bo: /stats Ann
        > 🎲 Pig: 2 wins in 4 games (50%)
        > Winning streak: 0 now, 2 at best
        > Head to head: Bo 1–2 Ann, in 3 games
        """);
        assertThat(answer("Di", "/top pig")).contains("2 Bo ", "2 Cy ");
        assertThat(Chat.shown(chat.in("another club", "general").say("Ann", "/top")))
                .contains("Nobody is on the board");
    }

    @Test
    void aBetterGameAloneIsAnnounced() {
        chat.say("Ann", "/new pig");
        chat.dice(1);
        IntStream.range(0, 18).forEach(roll -> chat.dice(6).say("Ann", "/roll"));
        chat.say("Bo", "/new pig");
        IntStream.range(0, 15).forEach(roll -> chat.dice(6).say("Bo", "/roll"));
        chat.expect("""
        Bo: /roll
        """).dice(6).expect("""
        Bo: /roll
        > 🏅 New server record for Bo: 1 round alone!
        Bo: /top
        > Pig · fewest rounds alone: Bo 1
        """);
    }

    @Test
    void periodsFollowTheServersTimeZone() {
        chat.say("Ann", "/bowl 200");
        pig(10, "Ann", "Bo");
        // Sunday 23:30 in UTC is Monday in Stockholm.
        chat.clock.pass(Duration.ofDays(4).plusMinutes(330));
        assertThat(answer("Ann", "/top week")).contains("Pig · wins", "200");
        chat.say("Admin", "/settings timezone stockholm");
        assertThat(answer("Ann", "/top week")).contains("No results this week");
        assertThat(answer("Ann", "/top month")).contains("Pig · wins", "200");
    }

    /** The clock starts on Wednesday 4 March. */
    @Test
    void leaderboardsLookBackByTheCalendar() {
        chat.expect("Ann: /bowl 150\n-- 5 days pass --\nBo: /bowl 160\n-- 1 days pass --\nCy: /bowl 170");
        assertThat(answer("Di", "/top bowling high today")).contains("Cy").doesNotContain("Ann", "Bo ");
        assertThat(answer("Di", "/top bowling high last week")).contains("Ann").doesNotContain("Bo ", "Cy");
        assertThat(answer("Di", "/top bowling high lastmonth")).contains("Nobody");
        chat.clock.pass(Duration.ofDays(22));
        assertThat(answer("Di", "/top bowling high lastmonth")).contains("Ann", "Bo ", "Cy");
    }

    @Test
    void pagesTurnAndTheCallersRowAlwaysShows() {
        chat.upload(
                "Admin",
                ("name,score\n"
                                + IntStream.range(0, 1000)
                                        .mapToObj(i -> "Bowler " + i + "," + (300 - i / 5) + "\n")
                                        .collect(joining()))
                        .getBytes(UTF_8));
        chat.tap("Admin", "Confirm");
        chat.expect("""
        Ann: /bowl = 50
        Ann: /top bowling high
        >    1 Bowler 4  300 300
        >    6 Bowler 5  299 299
        > 1001 Ann        50  50 ‹
        > Page 1 of 101
        Ann taps [Next]
        >   11 Bowler 10  298 298
        > 1001 Ann         50  50 ‹
        """);
    }

    @Test
    void bowlingStatisticsShowTheirArithmetic() {
        chat.expect("""
        Ann: /bowl XXXXXXXXXXXX; 100 134
        Ann: /stats
        > 🎳 Average 178: 534 pins in 3 games
        > High game 300 · High series 534
        > Strikes 100% (12 of 12)
        > Clean games: 1 of 1
        > Handicap 19: (200 − 178) × 90%, rounded down
        Admin: /settings handicap 70% of 220 cap 25
        Ann: /stats
        > Handicap 25, the cap: (220 − 178) × 70% would give 29
        Ann: /top handicap
        > 1 Ann  325  25 ‹
        """);
    }
}
