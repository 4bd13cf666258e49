package pipsandpins.store;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.sql.SQLException;
import org.apiguardian.api.API;
import org.jdbi.v3.core.JdbiException;

/** The database cannot be opened, read or written. The message names the cause and, where known, the repair. */
public final class StorageException extends RuntimeException {
    private final boolean perhapsSaved;

    public StorageException(String message) {
        super(message);
        perhapsSaved = false;
    }

    StorageException(String message, Throwable cause) {
        this(message, cause, false);
    }

    StorageException(String message, Throwable cause, boolean perhapsSaved) {
        super(message + ": " + rootMessage(cause), cause);
        this.perhapsSaved = perhapsSaved;
    }

    /** Whether the database went away in the middle of a commit, and has not come back to say how that ended. */
    @API(status = INTERNAL)
    public boolean perhapsSaved() {
        return perhapsSaved;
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
