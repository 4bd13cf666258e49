package pipsandpins.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Server;

/** Gives a server's rows a new id. Where both ids have a row for the same thing, the new id's is kept. */
record ServerMove(Sql sql, Server from, Server to) {
    /** Moves a limited number of rows, and gives that number. */
    int doSome() {
        // If both ids have daily dice for a day, the new id's are kept, so rounds played with the old id's dice go.
        int changed = run("DELETE FROM daily_rounds WHERE " + RowBatches.firstRowsWhere("daily_rounds", """
                server = :server AND day IN (
                    SELECT day FROM daily_dice WHERE server = :to
                    INTERSECT SELECT day FROM daily_dice WHERE server = :server)"""));
        for (String table : Schema.SERVER_TABLES) {
            if (changed == 0 && !table.equals("jobs")) {
                changed = moveSome(table);
            }
        }
        return changed;
    }

    /** Deletes what is left under the old id: the rows for which the new id has its own. */
    void complete() {
        new Rivals(sql, to).addThoseOf(from);
        run("UPDATE jobs SET server = :to WHERE server = :server");
        Servers servers = new Servers(sql);
        servers.erase(from);
        servers.arrive(to);
        sql.of(to, "UPDATE totals SET state = :mark WHERE server = :server")
                .bind("mark", RunningTotals.newOutdatedMark())
                .run();
    }

    private int moveSome(String table) {
        List<String> key = requireNonNull(Schema.KEYS.get(table), table);
        String unclaimed = key.equals(List.of("id"))
                ? ""
                : "AND NOT EXISTS (SELECT 1 FROM %s theirs WHERE theirs.server = :to %s)"
                        .formatted(
                                table,
                                key.stream()
                                        .map("AND theirs.%1$s = ours.%1$s"::formatted)
                                        .collect(joining(" ")));
        String columns = Stream.concat(Stream.of("server"), key.stream()).collect(joining(", "));
        return run(
                "UPDATE %1$s SET server = :to WHERE (%2$s) IN (SELECT %2$s FROM %1$s ours WHERE server = :server %3$s LIMIT %4$d)"
                        .formatted(table, key.equals(List.of("id")) ? "id" : columns, unclaimed, RowBatches.ROWS));
    }

    private int run(String statement) {
        return sql.of(from, statement).bind("to", to.key()).run();
    }
}
