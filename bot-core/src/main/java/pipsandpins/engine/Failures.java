package pipsandpins.engine;

import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Channel;
import pipsandpins.store.Conflict;
import pipsandpins.store.StorageException;

/** Logs what goes wrong in a request or a chore, and counts the database's failures. */
final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(CommandEngine.class);

    private final AtomicLong ofStorage = new AtomicLong();

    /**
     * Tells whether it was the database that failed. An unforeseen exception's message may quote what a user wrote, so
     * only its kind and place are logged.
     */
    boolean log(Channel channel, Throwable thrown) {
        Throwable failure =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (failure instanceof StorageException) {
            ofStorage.incrementAndGet();
        }
        String cause = failure instanceof StorageException
                ? failure.getMessage()
                : failure.getClass().getName() + " at "
                        + Stream.of(failure.getStackTrace()).limit(6).toList();
        LOG.error("Request failed on {}: {}", channel.server().platform().key(), cause);
        return failure instanceof StorageException || failure instanceof Conflict;
    }

    long ofStorage() {
        return ofStorage.get();
    }
}
