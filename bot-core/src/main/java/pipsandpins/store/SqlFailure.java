package pipsandpins.store;

import java.sql.SQLException;

/** The driver's exception, unchecked. It leaves the store as a {@link StorageException}. */
final class SqlFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SqlFailure(SQLException cause) {
        super(cause);
    }
}
