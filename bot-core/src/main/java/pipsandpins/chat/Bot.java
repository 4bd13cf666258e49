package pipsandpins.chat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The bot, as a front end sees it. No method here waits for storage: each future completes once the effect is
 * saved and the reply has been handed over. Within a channel, replies come in the order of the requests. The
 * future of a join, a removal or a move fails if it could not be saved, and the front end should then try again.
 */
public interface Bot {
    Menu menu();

    CompletableFuture<Void> handle(Request request, Consumer<Reply> answer);
    /** The bot was added to a server. The greeting comes once, however often this is called. */
    CompletableFuture<Void> joined(Server server, String language, Consumer<Reply> greeting);

    CompletableFuture<Void> removed(Server server);

    /** A member has left a server, or was put out of it. */
    default CompletableFuture<Void> memberLeft(Server server, String userId) {
        return CompletableFuture.completedFuture(null);
    }
    /** Catches up on joins and removals that happened while the bot was offline. */
    CompletableFuture<Void> reconcile(Predicate<Server> owned, Set<Server> present);
    /** The platform gave a server a new id. */
    CompletableFuture<Void> moved(Server from, Server to);

    Inbox inbox(String owner);

    /** At most 25 values for an option that is being typed. The request is the command as far as it has got. */
    default CompletableFuture<List<Suggestion>> suggest(Request request, String option) {
        return CompletableFuture.completedFuture(List.of());
    }

    /** A PNG of 128 by 128 for each {@link Icon}, by name. Each is drawn when asked for. */
    default Map<String, Supplier<byte[]>> icons() {
        return Map.of();
    }
}
