package pipsandpins.discord;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import pipsandpins.chat.Reply;

/** Where each game's board is, so that it can go when a new one is posted. It is kept in memory only: after a restart, a press shows which message is the board. */
final class Boards {
    /**
     * A message, and the way to it.
     *
     * @param token of the interaction that last wrote it; empty for a post
     * @param reachable whether the bot can also get at it through its channel
     */
    record Spot(long channel, long message, String token, boolean original, long nanos, boolean reachable) {
        /** The route to the message: by the interaction's token while valid, else by its channel, else empty. */
        Optional<Route.CompiledRoute> route(JDA jda, Route byToken, Route byChannel) {
            String id = Long.toUnsignedString(message);
            if (!token.isEmpty() && System.nanoTime() - nanos < TOKEN_LASTS.toNanos()) {
                return Optional.of(
                        byToken.compile(jda.getSelfUser().getApplicationId(), token, original ? "@original" : id));
            }
            return reachable ? Optional.of(byChannel.compile(Long.toUnsignedString(channel), id)) : Optional.empty();
        }
    }

    /** A board is buried under this many later messages. Without the message intents only the bot's own are seen. */
    private static final int BURIED_UNDER = 5;

    private static final int MOST_KEPT = 20_000;
    private static final Duration TOKEN_LASTS = Duration.ofMinutes(14);

    /** An old board that is not deleted does no harm, since its buttons still work. */
    private final LaterCalls deletions = new LaterCalls(8, 2000);

    private final Edits edits = new Edits();

    private final Cache<String, Spot> spots =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build();

    /** By channel. Ids grow with time, so an interaction's id tells that its answer lies below every older message. */
    private final Cache<Long, List<Long>> latestMessages =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build();

    void sawMessage(long channel, long id) {
        latestMessages
                .asMap()
                .merge(
                        channel,
                        List.of(id),
                        (older, added) -> Stream.concat(added.stream(), older.stream())
                                .limit(BURIED_UNDER)
                                .toList());
    }

    /** Whether later messages have pushed it off the screen. */
    boolean buried(long channel, long message) {
        List<Long> ids = latestMessages.getIfPresent(channel);
        return ids != null && ids.size() == BURIED_UNDER && ids.stream().allMatch(id -> id > message);
    }

    /** Whether a newer message than this one is the game's board. */
    boolean outdated(Reply.Board board, long message) {
        Spot spot = spots.getIfPresent(board.key());
        return spot != null && spot.message() > message;
    }

    /** Notes where a reply went. If it is a board, the older of it and the game's other one is deleted, and returned. */
    Optional<Long> wrote(JDA jda, Reply reply, Spot spot) {
        List<Spot> older = new ArrayList<>();
        if (reply.place() instanceof Reply.Board board) {
            spots.asMap().merge(board.key(), spot, (known, next) -> {
                if (known.message() != next.message()) {
                    older.add(known.message() < next.message() ? known : next);
                }
                return known.message() > next.message() ? known : next;
            });
        }
        older.forEach(gone -> delete(jda, gone));
        return older.stream().map(Spot::message).findFirst();
    }

    /** Notes a board that this process did not write, unless it knows of one. */
    void sawBoard(Reply.Board board, Spot spot) {
        spots.asMap().putIfAbsent(board.key(), spot);
    }

    /** Starts editing a board that nobody has pressed, and tells whether it could. If that fails, the board is forgotten. */
    boolean edit(JDA jda, Reply.Board board, Supplier<DataObject> content) {
        Spot spot = spots.getIfPresent(board.key());
        if (spot == null) {
            return false;
        }
        Optional<Route.CompiledRoute> route =
                spot.route(jda, Route.Interactions.EDIT_FOLLOWUP, Route.Messages.EDIT_MESSAGE);
        route.ifPresent(way -> edits.add(
                spot.message(),
                () -> new RestActionImpl<Void>(jda, way, content.get()).submit().exceptionally(failure -> {
                    spots.asMap().remove(board.key(), spot);
                    return null;
                })));
        return route.isPresent();
    }

    void delete(JDA jda, Spot spot) {
        spot.route(jda, Route.Interactions.DELETE_FOLLOWUP, Route.Messages.DELETE_MESSAGE)
                .ifPresent(route -> deletions.add(() -> new RestActionImpl<Void>(jda, route).submit()));
    }
}
