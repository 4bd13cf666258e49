package pipsandpins.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** Keeps a SQLite connection's prepared statements. PostgreSQL's driver does so itself; SQLite's does not. */
final class PreparedOnce {
    private final Connection connection;
    private final Map<String, PreparedStatement> idle = new HashMap<>();

    /** Takes the driver's own connection, since the pool closes the statements made through its wrapper. */
    PreparedOnce(Connection connection) {
        this.connection = connection;
    }

    <T> T use(String text, Lease.Work<T> work) throws SQLException {
        PreparedStatement kept = idle.remove(text);
        PreparedStatement statement = kept == null ? connection.prepareStatement(text) : kept;
        // The driver discards a statement that has failed, so only one that has worked is kept.
        boolean keeping = false;
        try {
            T result = work.with(statement);
            statement.clearParameters();
            keeping = idle.putIfAbsent(text, statement) == null;
            return result;
        } finally {
            if (!keeping) {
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
