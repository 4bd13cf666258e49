package pipsandpins.store;

import java.util.function.UnaryOperator;

/** Writes to the tables that grow without limit, in pieces small enough not to keep a move waiting. */
final class Pieces {
    private static final int ROWS = 1000;

    private Pieces() {}

    static int deleteResults(Sql sql, String condition, UnaryOperator<Sql.Statement> values) {
        // Should the erasure stop halfway, what is left must still add up.
        values.apply(sql.of("UPDATE totals SET state = :mark WHERE state LIKE '{%' AND " + condition))
                .bind("mark", RunningTotals.outdated())
                .run();
        return Schema.RESULT_TABLES.stream()
                .mapToInt(table -> values.apply(sql.of("DELETE FROM " + table + " WHERE " + some(table, condition)))
                        .run())
                .sum();
    }

    /** A condition that holds for some of the rows for which the given one does. */
    static String some(String table, String condition) {
        return "id IN (SELECT id FROM " + table + " WHERE " + condition + " LIMIT " + ROWS + ")";
    }
}
