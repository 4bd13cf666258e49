package pipsandpins.store;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Server;

/** Gives a server's rows a new id. Where both ids have a row for the same thing, the new id's is kept. */
record ServerMove(Sql sql, AllTables tables, Server from, Server to) implements JobSteps {
    @Override
    public int doSome() {
        int changed = tables.owners().stream()
                .mapToInt(owner -> owner.dropBeforeMove(sql, from, to))
                .sum();
        for (SqlTable table : tables.all()) {
            if (changed == 0) {
                changed = moveSome(table.name(), table.key());
            }
        }
        return changed;
    }

    /** Deletes what is left under the old id: the rows for which the new id has its own. */
    @Override
    public void complete() {
        tables.owners().forEach(owner -> owner.mergeAfterMove(sql, from, to));
        run("UPDATE jobs SET server = :to WHERE server = :server");
        new ServerErasure(sql, tables, from).complete();
        new Servers(sql).arrive(to);
        new Servers(sql).set(to, Erasures.FORMER_KEY, from.key());
        sql.update(to, "UPDATE totals SET state = :mark WHERE server = :server")
                .bind("mark", RunningTotals.newOutdatedMark())
                .execute();
    }

    private int moveSome(String table, List<String> key) {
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
        return sql.update(from, statement).bind("to", to).execute();
    }
}
