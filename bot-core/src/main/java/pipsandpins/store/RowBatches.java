package pipsandpins.store;

import java.util.function.UnaryOperator;

/** Limits a statement to a batch of rows, so that a write to a table of any size keeps no move waiting. */
final class RowBatches {
    static final int ROWS = 1000;

    private RowBatches() {}

    static int deleteResults(Sql sql, String condition, UnaryOperator<Sql.Statement> values) {
        int deleted = 0;
        for (String table : Schema.RESULT_TABLES) {
            deleted += values.apply(sql.of("DELETE FROM " + table + " WHERE " + firstRowsWhere(table, condition)))
                    .run();
        }
        return deleted;
    }

    /** A condition that holds for some of the rows for which the given one does. */
    static String firstRowsWhere(String table, String condition) {
        return "id IN (SELECT id FROM " + table + " WHERE " + condition + " LIMIT " + ROWS + ")";
    }
}
