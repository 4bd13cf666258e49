package pipsandpins.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * Keeps each SQLite connection's prepared statements. PostgreSQL's driver does so itself, but neither SQLite's nor Jdbi
 * does, and preparing them anew was measured to add about a quarter to the engine's time for a move.
 */
final class KeptStatements extends DefaultStatementBuilder {
    /** By the driver's own connection, since the pool closes the statements made through its wrapper. */
    private final Map<Connection, Map<String, PreparedStatement>> kept = new ConcurrentHashMap<>();

    /** It is taken out while in use, since reading one statement's rows may lead to the same statement again. */
    @Override
    public PreparedStatement create(Connection pooled, String sql, StatementContext context) throws SQLException {
        PreparedStatement ready = keptFor(pooled).remove(context.getRawSql());
        return ready == null ? pooled.unwrap(Connection.class).prepareStatement(sql) : ready;
    }

    @Override
    public void close(Connection pooled, String rawSql, Statement statement) throws SQLException {
        PreparedStatement prepared = (PreparedStatement) statement;
        if (!reusable(prepared) || keptFor(pooled).putIfAbsent(rawSql, prepared) != null) {
            prepared.close();
        }
    }

    /** The driver discards a statement that has failed, and says so only when it is next used. */
    private static boolean reusable(PreparedStatement statement) {
        try {
            statement.clearParameters();
            return true;
        } catch (SQLException discarded) {
            return false;
        }
    }

    private Map<String, PreparedStatement> keptFor(Connection pooled) throws SQLException {
        Connection own = pooled.unwrap(Connection.class);
        if (!kept.containsKey(own)) {
            for (Connection other : List.copyOf(kept.keySet())) {
                if (other.isClosed()) {
                    kept.remove(other);
                }
            }
        }
        return kept.computeIfAbsent(own, first -> new HashMap<>());
    }
}
