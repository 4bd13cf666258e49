package pipsandpins.store;

/** Limits a statement to a batch of rows, so that a write to a table of any size keeps no move waiting. */
public final class RowBatches {
    static final int ROWS = 1000;

    private RowBatches() {}

    public static String deleting(String table, String condition) {
        return "DELETE FROM " + table + " WHERE " + firstRowsWhere(table, condition);
    }

    /** A condition that holds for some of the rows for which the given one does. */
    static String firstRowsWhere(String table, String condition) {
        return "id IN (SELECT id FROM " + table + " WHERE " + condition + " LIMIT " + ROWS + ")";
    }
}
