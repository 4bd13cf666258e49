package pipsandpins.daily.bot;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Server;
import pipsandpins.feature.Days;
import pipsandpins.ladder.Contest;
import pipsandpins.ladder.bot.Contests;
import pipsandpins.store.Sql;

/** Each day is one contest on the ladder. A round counts once it is finished or its day is over. */
public record DailyContests(Sql sql, Server server, Instant now) implements Contests {
    private record Played(LocalDate day, String player, int score) {}

    @Override
    public List<Contest> on(Days days) {
        return sql
                .query(server, """
                        SELECT day, player, score FROM daily_rounds
                        WHERE server = :server AND day BETWEEN :first AND :last
                            AND (finished = 1 OR day NOT IN (SELECT day FROM daily_dice WHERE server = :server AND ends_at > :now))""")
                .bind("first", days.first())
                .bind("last", days.last())
                .bind("now", now)
                .mapTo(Played.class)
                .list()
                .stream()
                .collect(groupingBy(Played::day, toMap(Played::player, Played::score)))
                .entrySet()
                .stream()
                .map(day -> new Contest(DailyBoards.KEY, day.getKey(), day.getValue()))
                .toList();
    }

    @Override
    public Optional<LocalDate> firstAfter(LocalDate day) {
        return sql.query(
                        server,
                        "SELECT day FROM daily_rounds WHERE server = :server AND day > :day ORDER BY day LIMIT 1")
                .bind("day", day)
                .mapTo(LocalDate.class)
                .findFirst();
    }
}
