package pipsandpins.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Inserts many rows with each statement. It uses plain JDBC, since Jdbi's binding would take longer than the database. */
record BulkInsert(Connection connection, String table, Map<String, Object> shared, List<String> columns) {
    private static final int ROWS_A_STATEMENT = 100;

    void add(List<List<Object>> rows) {
        int inFullStatements = rows.size() - rows.size() % ROWS_A_STATEMENT;
        try {
            add(rows.subList(0, inFullStatements), ROWS_A_STATEMENT);
            add(rows.subList(inFullStatements, rows.size()), rows.size() - inFullStatements);
        } catch (SQLException e) {
            throw new StorageException("Could not write", e);
        }
    }

    private void add(List<List<Object>> rows, int atOnce) throws SQLException {
        if (rows.isEmpty()) {
            return;
        }
        try (PreparedStatement statement = connection.prepareStatement(text(atOnce))) {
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
        }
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
