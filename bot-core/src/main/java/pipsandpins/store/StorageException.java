package pipsandpins.store;

import java.sql.SQLException;
import org.jdbi.v3.core.JdbiException;

/** The database cannot be opened, read or written. The message names the cause and, where known, the repair. */
public final class StorageException extends RuntimeException {
    public StorageException(String message) {
        super(message);
    }

    StorageException(String message, Throwable cause) {
        super(message + ": " + rootMessage(cause), cause);
    }

    /** Jdbi's own message lists the statement's values, which are users' text. */
    static String rootMessage(Throwable thrown) {
        Throwable cause = thrown;
        while (!(cause instanceof SQLException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause instanceof JdbiException
                ? cause.getClass().getSimpleName()
                : String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    }
}
