package pipsandpins.store;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Inserts many rows with each statement, since a call to the driver costs more than a row. */
record BulkInsert(Lease connection, String table, Map<String, Object> shared, List<String> columns) {
    private static final int ROWS_A_STATEMENT = 100;

    void add(List<List<Object>> rows) {
        int inFullStatements = rows.size() - rows.size() % ROWS_A_STATEMENT;
        add(rows.subList(0, inFullStatements), ROWS_A_STATEMENT);
        add(rows.subList(inFullStatements, rows.size()), 1);
    }

    private void add(List<List<Object>> rows, int atOnce) {
        connection.prepared(text(atOnce), statement -> {
            for (int first = 0; first < rows.size(); first += atOnce) {
                int place = 0;
                for (Object value : shared.values()) {
                    statement.setObject(++place, Sql.stored(value));
                }
                for (List<Object> row : rows.subList(first, first + atOnce)) {
                    for (Object value : row) {
                        statement.setObject(++place, Sql.stored(value));
                    }
                }
                statement.executeUpdate();
            }
            return rows.size();
        });
    }

    private String text(int rows) {
        return "INSERT INTO %s (%s, %s) SELECT %s, own.* FROM (VALUES %s) AS own"
                .formatted(
                        table,
                        String.join(", ", shared.keySet()),
                        String.join(", ", columns),
                        repeated("?", shared.size()),
                        repeated("(" + repeated("?", columns.size()) + ")", rows));
    }

    private static String repeated(String text, int times) {
        return String.join(", ", Collections.nCopies(times, text));
    }
}
