package pipsandpins.ladder.bot;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import pipsandpins.chat.Server;
import pipsandpins.ladder.Ladder;
import pipsandpins.people.Roster;
import pipsandpins.store.Sql;

/** The ladders of past months, written down before something changed the results that they were counted from. */
record EndedMonths(Sql sql, Server server) {

    private record Row(String month, String player, int halves) {}

    Map<YearMonth, Ladder> from(YearMonth first) {
        return sql
                .query(
                        server,
                        "SELECT month, player, halves FROM ladder_months WHERE server = :server AND month >= :first")
                .bind("first", first.toString())
                .mapTo(Row.class)
                .list()
                .stream()
                .collect(groupingBy(
                        row -> YearMonth.parse(row.month()),
                        Collectors.collectingAndThen(toMap(Row::player, Row::halves), Ladder::new)));
    }

    /** A month that is written down already stays as it is. */
    void keep(Map<YearMonth, Ladder> months) {
        Set<String> kept = sql.query(server, "SELECT DISTINCT month FROM ladder_months WHERE server = :server")
                .mapTo(String.class)
                .set();
        sql.insert(
                "ladder_months",
                List.of("server", "month", "player", "halves"),
                months.entrySet().stream()
                        .filter(month -> !kept.contains(month.getKey().toString()))
                        .flatMap(month -> month.getValue().halves().entrySet().stream()
                                .map(row -> List.<Object>of(
                                        server.key(), month.getKey().toString(), row.getKey(), row.getValue())))
                        .toList());
    }

    /** Their places stay taken, under an id that is nobody's. */
    void erase(String player) {
        sql.update(server, "UPDATE ladder_months SET player = :nobody WHERE server = :server AND player = :player")
                .bind("nobody", Roster.forgottenId())
                .bind("player", player)
                .execute();
    }
}
