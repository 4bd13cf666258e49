package pipsandpins.telegram;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Objects;
import java.util.Optional;
import pipsandpins.chat.Channel;

/** Where each game's board is, and how much has been said below it. It is kept in memory only: after a restart, a press shows which message is the board. */
final class Boards {
    private static final int BURIED_UNDER = 8;
    private static final int MOST_KEPT = 20_000;

    private record Key(Channel channel, String board) {}

    private record Spot(Posted message, long messagesBefore) {}

    private final Cache<Key, Spot> spots =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build();
    /** Counted, since message ids are shared with other topics and chats. */
    private final Cache<Channel, Long> messages =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build();

    void sawMessage(Channel channel) {
        messages.asMap().merge(channel, 1L, Long::sum);
    }

    void posted(Channel channel, String board, Posted message) {
        spots.put(new Key(channel, board), new Spot(message, count(channel)));
    }

    Optional<Posted> find(Channel channel, String board) {
        return spot(channel, board).map(Spot::message);
    }

    boolean buried(Channel channel, String board) {
        return spot(channel, board)
                .filter(spot -> count(channel) - spot.messagesBefore() >= BURIED_UNDER)
                .isPresent();
    }

    private Optional<Spot> spot(Channel channel, String board) {
        return Optional.ofNullable(spots.getIfPresent(new Key(channel, board)));
    }

    private long count(Channel channel) {
        return Objects.requireNonNullElse(messages.getIfPresent(channel), 0L);
    }
}
