package pipsandpins.table.bot.records;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import pipsandpins.chat.Server;
import pipsandpins.feature.Days;
import pipsandpins.ladder.Contest;
import pipsandpins.ladder.bot.Contests;
import pipsandpins.store.Sql;

/** Each finished table that counts for the ladder is a contest. */
public record TableContests(Sql sql, Server server, ZoneId zone) implements Contests {
    private static final String COUNTING =
            " FROM dice_results WHERE server = :server AND standing IS NOT NULL AND finished_at >= :from";

    private record Finish(String tableId, Instant finishedAt, String player, int standing, boolean hinted) {}

    @Override
    public List<Contest> on(Days days) {
        return sql
                .query(
                        server,
                        "SELECT table_id, finished_at, player, standing, hinted" + COUNTING
                                + " AND finished_at < :until")
                .bind("from", days.start(zone))
                .bind("until", days.end(zone))
                .mapTo(Finish.class)
                .list()
                .stream()
                .collect(groupingBy(Finish::tableId))
                .values()
                .stream()
                .map(table -> new Contest(
                        table.get(0).tableId(),
                        LocalDate.ofInstant(table.get(0).finishedAt(), zone),
                        table.stream().collect(toMap(Finish::player, Finish::standing, Math::max)),
                        table.stream()
                                .filter(Finish::hinted)
                                .map(Finish::player)
                                .collect(Collectors.toSet())))
                .toList();
    }

    @Override
    public Optional<LocalDate> firstAfter(LocalDate day) {
        return sql.query(server, "SELECT finished_at" + COUNTING + " ORDER BY finished_at LIMIT 1")
                .bind("from", new Days(day, day).end(zone))
                .mapTo(Instant.class)
                .findFirst()
                .map(time -> LocalDate.ofInstant(time, zone));
    }
}
