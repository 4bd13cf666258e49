package pipsandpins.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Optional;

/** A connection on loan from the pool. Closing gives it back. */
final class Lease implements AutoCloseable {
    /** Something to do with a statement. It must close the rows that it reads. */
    interface Work<T> {
        T with(PreparedStatement statement) throws SQLException;
    }

    private final Connection pooled;
    private final Optional<PreparedOnce> kept;

    Lease(Connection pooled, Optional<PreparedOnce> kept) {
        this.pooled = pooled;
        this.kept = kept;
    }

    <T> T prepared(String text, Work<T> work) {
        try {
            if (kept.isPresent()) {
                return kept.get().use(text, work);
            }
            try (PreparedStatement statement = pooled.prepareStatement(text)) {
                return work.with(statement);
            }
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    void execute(String text) {
        prepared(text, PreparedStatement::executeUpdate);
    }

    @Override
    public void close() {
        try {
            pooled.close();
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }
}
