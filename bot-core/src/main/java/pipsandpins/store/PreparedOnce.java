package pipsandpins.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.StatementBuilder;
import org.jdbi.v3.core.statement.StatementBuilderFactory;
import org.jdbi.v3.core.statement.StatementContext;

/** Keeps each SQLite connection's prepared statements. PostgreSQL's driver does so itself; SQLite's does not. */
final class PreparedOnce implements StatementBuilderFactory {
    /** By the driver's own connection, which outlives the pool's wrappers. One thread at a time has each. */
    private final Map<Connection, Kept> byConnection = new ConcurrentHashMap<>();

    @Override
    public StatementBuilder createStatementBuilder(Connection pooled) {
        try {
            Connection connection = pooled.unwrap(Connection.class);
            if (!byConnection.containsKey(connection)) {
                byConnection.values().removeIf(Kept::closed);
            }
            return byConnection.computeIfAbsent(connection, Kept::new);
        } catch (SQLException e) {
            throw new StorageException("Could not use a connection", e);
        }
    }

    private static final class Kept extends DefaultStatementBuilder {
        private final Connection connection;
        private final Map<String, PreparedStatement> idle = new HashMap<>();
        private final IdentityHashMap<Statement, String> busy = new IdentityHashMap<>();

        Kept(Connection connection) {
            this.connection = connection;
        }

        boolean closed() {
            try {
                return connection.isClosed();
            } catch (SQLException e) {
                return true;
            }
        }

        @Override
        public PreparedStatement create(Connection pooled, String sql, StatementContext context) throws SQLException {
            PreparedStatement kept = idle.remove(sql);
            PreparedStatement statement = kept == null || kept.isClosed() ? connection.prepareStatement(sql) : kept;
            busy.put(statement, sql);
            return statement;
        }

        @Override
        public void close(Connection pooled, String template, Statement statement) throws SQLException {
            String sql = busy.remove(statement);
            if (sql == null
                    || !reset((PreparedStatement) statement)
                    || idle.putIfAbsent(sql, (PreparedStatement) statement) != null) {
                statement.close();
            }
        }

        /** The driver discards a statement that has failed, and then refuses even this. */
        private static boolean reset(PreparedStatement statement) {
            try {
                // Rows that nobody read would keep the statement running, and with it the connection's transaction.
                ResultSet unread = statement.getResultSet();
                if (unread != null) {
                    unread.close();
                }
                statement.clearBatch();
                statement.clearParameters();
                return true;
            } catch (SQLException e) {
                return false;
            }
        }
    }
}
