package pipsandpins.ladder.bot;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import pipsandpins.chat.Server;
import pipsandpins.feature.Days;
import pipsandpins.ladder.Contest;
import pipsandpins.store.Sql;

/** A server's stored results, as the ladder sees them. */
record Contests(Sql sql, Server server, ZoneId zone, Instant now) {
    private record Place(String contest, LocalDate day) {}

    List<Contest> on(Days days) {
        Map<Place, Map<String, Integer>> standings = new HashMap<>();
        BiConsumer<Place, Sql.Row> add = (place, row) -> standings
                .computeIfAbsent(place, first -> new HashMap<>())
                .put(row.text("player"), row.integer("standing"));
        sql.of(server, """
            SELECT table_id, finished_at, player, standing FROM dice_results
            WHERE server = :server AND standing IS NOT NULL AND finished_at >= :from AND finished_at < :until""")
                .bind("from", days.start(zone))
                .bind("until", days.end(zone))
                .forEach(row -> add.accept(
                        new Place(
                                row.text("table_id"),
                                LocalDate.ofInstant(Instant.ofEpochMilli(row.number("finished_at")), zone)),
                        row));
        sql.of(server, """
            SELECT day, player, score AS standing FROM daily_rounds
            WHERE server = :server AND day BETWEEN :first AND :last
                AND (finished = 1 OR day NOT IN (SELECT day FROM daily_dice WHERE server = :server AND ends_at > :now))""")
                .bind("first", days.first())
                .bind("last", days.last())
                .bind("now", now)
                .forEach(row -> add.accept(new Place(Ladders.DAILY, LocalDate.parse(row.text("day"))), row));
        return standings.entrySet().stream()
                .map(each -> new Contest(each.getKey().contest(), each.getKey().day(), each.getValue()))
                .toList();
    }

    /** The first day after this one that has a result. */
    Optional<LocalDate> firstAfter(LocalDate day) {
        Optional<LocalDate> table = sql.of(
                        server,
                        "SELECT finished_at FROM dice_results WHERE server = :server AND standing IS NOT NULL AND finished_at >= :from ORDER BY finished_at LIMIT 1")
                .bind("from", new Days(day, day).end(zone))
                .first(row -> LocalDate.ofInstant(Instant.ofEpochMilli(row.number("finished_at")), zone));
        Optional<LocalDate> round = sql.of(
                        server,
                        "SELECT day FROM daily_rounds WHERE server = :server AND day > :day ORDER BY day LIMIT 1")
                .bind("day", day)
                .first(row -> LocalDate.parse(row.text("day")));
        return Stream.concat(table.stream(), round.stream()).min(Comparator.naturalOrder());
    }
}
