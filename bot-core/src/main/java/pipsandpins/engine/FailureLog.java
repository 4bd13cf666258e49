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
final class FailureLog {
    /** Named after {@link CommandEngine}, the name by which operators set the log level. */
    private static final Logger LOG = LoggerFactory.getLogger(CommandEngine.class);

    private final AtomicLong ofStorage = new AtomicLong();

    /** Logs the failure, and returns whether it was a storage failure or a write conflict. */
    boolean log(Channel channel, Throwable thrown) {
        Throwable failure =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (failure instanceof StorageException storage) {
            ofStorage.incrementAndGet();
            write(channel, String.valueOf(storage.getMessage()));
        } else {
            unforeseen(channel, failure);
        }
        return failure instanceof StorageException || failure instanceof Conflict;
    }

    /** Logs only the exception's class and top frames, since its message may quote a user. */
    static void unforeseen(Channel channel, Throwable failure) {
        write(
                channel,
                failure.getClass().getName() + " at "
                        + Stream.of(failure.getStackTrace()).limit(6).toList());
    }

    private static void write(Channel channel, String cause) {
        LOG.error("Request failed on {}: {}", channel.server().platform().key(), cause);
    }

    long ofStorage() {
        return ofStorage.get();
    }
}
