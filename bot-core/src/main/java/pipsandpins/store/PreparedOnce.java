package pipsandpins.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** Keeps a SQLite connection's prepared statements. PostgreSQL's driver does so itself; SQLite's does not. */
final class PreparedOnce {
    private final Connection connection;
    private final Map<String, PreparedStatement> kept = new HashMap<>();

    /** Takes the driver's own connection, since the pool closes the statements made through its wrapper. */
    PreparedOnce(Connection connection) {
        this.connection = connection;
    }

    <T> T use(String text, Lease.Work<T> work) throws SQLException {
        // Taken out while in use, since reading one statement's rows may lead to the same statement again.
        PreparedStatement ready = kept.remove(text);
        PreparedStatement statement = ready == null ? connection.prepareStatement(text) : ready;
        // The driver discards a statement that has failed, so only one that has worked is kept.
        boolean putBack = false;
        try {
            T result = work.with(statement);
            statement.clearParameters();
            putBack = kept.putIfAbsent(text, statement) == null;
            return result;
        } finally {
            if (!putBack) {
                statement.close();
            }
        }
    }

    boolean closed() {
        try {
            return connection.isClosed();
        } catch (SQLException e) {
            return true;
        }
    }
}
