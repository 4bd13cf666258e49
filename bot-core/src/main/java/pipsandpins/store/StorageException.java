package pipsandpins.store;

import java.sql.BatchUpdateException;
import java.sql.SQLException;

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
    public boolean perhapsSaved() {
        return perhapsSaved;
    }

    /** Only the first line, since PostgreSQL goes on to quote the row, which holds users' text. */
    private static String rootMessage(Throwable thrown) {
        Throwable cause = thrown;
        while (!(cause instanceof SQLException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        // A batch's own message quotes the row even in its first line.
        if (cause instanceof BatchUpdateException batch && batch.getNextException() != null) {
            cause = batch.getNextException();
        }
        return String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    }
}
