package pipsandpins.store;

import java.util.Optional;
import pipsandpins.chat.Channel;

/**
 * A channel's game as read.
 *
 * @param version counts the writes to this channel's slot, and serves as the move number; 0 before the first
 */
public record Saved<T extends ChannelGame>(Channel channel, int version, T game) {
    /** What to save in place of this. */
    public Saved<T> next(T changed) {
        return new Saved<>(channel, version + 1, changed);
    }

    public static <T extends ChannelGame> Saved<T> replacing(Optional<Saved<T>> old, Channel channel, T game) {
        return old.map(saved -> saved.next(game)).orElseGet(() -> new Saved<>(channel, 1, game));
    }
}
