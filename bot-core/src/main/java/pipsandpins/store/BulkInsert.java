package pipsandpins.store;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Inserts many rows with each statement. Binding a parameter is slow, so a value that all rows share is bound once. With
 * Jdbi's own batches, a large import was measured to take 1.7 times as long.
 */
final class BulkInsert {
    private static final int ROWS_A_STATEMENT = 100;

    private final String table;
    private final List<String> columns;
    private final List<List<Object>> rows;
    private final List<Integer> shared = new ArrayList<>();

    private final List<Integer> own = new ArrayList<>();

    BulkInsert(String table, List<String> columns, List<List<Object>> rows) {
        this.table = table;
        this.columns = columns;
        this.rows = rows;
        for (int column = 0; column < columns.size(); column++) {
            // The first is never shared, since a statement must have something to list for each row.
            (column > 0 && rows.size() > 1 && sameInAll(column) ? shared : own).add(column);
        }
    }

    void run(Connection connection) throws SQLException {
        int inFullStatements = rows.size() - rows.size() % ROWS_A_STATEMENT;
        run(connection, rows.subList(0, inFullStatements), ROWS_A_STATEMENT);
        run(connection, rows.subList(inFullStatements, rows.size()), 1);
    }

    private void run(Connection connection, List<List<Object>> some, int atOnce) throws SQLException {
        if (some.isEmpty()) {
            return;
        }
        try (PreparedStatement statement = connection.prepareStatement(text(atOnce))) {
            for (int first = 0; first < some.size(); first += atOnce) {
                int place = 0;
                for (int column : shared) {
                    statement.setObject(++place, some.get(0).get(column));
                }
                for (List<Object> row : some.subList(first, first + atOnce)) {
                    for (int column : own) {
                        statement.setObject(++place, row.get(column));
                    }
                }
                statement.addBatch();
            }
            statement.executeBatch();
        }
    }

    private boolean sameInAll(int column) {
        Object first = rows.get(0).get(column);
        for (List<Object> row : rows) {
            if (!first.equals(row.get(column))) {
                return false;
            }
        }
        return true;
    }

    private String text(int atOnce) {
        return "INSERT INTO %s (%s) SELECT %s own.* FROM (VALUES %s) AS own"
                .formatted(
                        table,
                        Stream.concat(shared.stream(), own.stream())
                                .map(columns::get)
                                .collect(joining(", ")),
                        "?, ".repeat(shared.size()),
                        repeated("(" + repeated("?", own.size()) + ")", atOnce));
    }

    private static String repeated(String text, int times) {
        return String.join(", ", Collections.nCopies(times, text));
    }
}
