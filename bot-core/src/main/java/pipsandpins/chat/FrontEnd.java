package pipsandpins.chat;

import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A connection to one chat platform. */
public interface FrontEnd extends AutoCloseable {
    /** The platform does not accept the token. */
    final class BadToken extends Exception {}

    /**
     * Who the bot is, and the links that add it to a server and to a person's account.
     *
     * @param inviteLink empty where the bot is set up so that no such link works
     * @param inviteRepair in that case, what its owner must change
     */
    record Identity(String name, String inviteLink, Optional<String> personalLink, Optional<String> inviteRepair) {

        public Identity(String name, String inviteLink, Optional<String> personalLink) {
            this(name, inviteLink, personalLink, Optional.empty());
        }

        public Identity(String name, String inviteLink) {
            this(name, inviteLink, Optional.empty());
        }
    }

    /**
     * How the connection is doing.
     *
     * @param upSince empty while the platform cannot be reached
     * @param throttled how many 429 answers it has had
     */
    record Status(Optional<Instant> upSince, int queued, long throttled) {}

    Platform platform();
    /** Tests the token without going online. An {@link IOException} means that the platform could not tell. */
    Identity logIn() throws BadToken, IOException;
    /** Goes online after {@link #logIn}, and from then on reconnects by itself. */
    void serve(Bot bot) throws BadToken, IOException;
    /** Whether this process is the one that serves this server. */
    boolean owns(Server server);
    /** Posts a board that nobody asked for. Does nothing where the bot may not post. */
    void post(Reply reply);

    /** Like {@link #post}, but completes once the reply is sent or given up, with any permissions that were missing. It fails with a {@link java.util.concurrent.CancellationException} if the front end was closed first. */
    default CompletableFuture<Map<Request.Ability, String>> tryPost(Reply reply) {
        post(reply);
        return CompletableFuture.completedFuture(Map.of());
    }

    Status status();

    /** Whether people can use the bot here: it is connected, and the platform has taken its commands. */
    default boolean healthy() {
        return status().upSince().isPresent();
    }

    /**
     * Completes once the platform has just answered, and all that players had sent by now is with the bot. A connection
     * can go silent without {@link #status} knowing, and no turn may run out on that.
     */
    default CompletableFuture<Void> catchUp() {
        return CompletableFuture.completedFuture(null);
    }

    /** Completes, with the cause and the repair, if the platform ends the connection for good. */
    default CompletableFuture<String> lost() {
        return new CompletableFuture<>();
    }
    /** Takes no more events, finishes those in hand, and disconnects. */
    @Override
    void close();
}
