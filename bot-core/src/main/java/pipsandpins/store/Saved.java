package pipsandpins.store;

import java.util.Optional;
import pipsandpins.chat.Channel;

/**
 * A game as read, or as it is to be saved.
 *
 * @param version counts the writes to the game's row, and serves as the move number; 1 for a row that is new
 * @param row the id under which the row was read, which differs from the game's own when one game replaces another
 */
public record Saved<T extends ChannelGame>(Channel channel, int version, T game, String row) {
    public Saved(Channel channel, int version, T game) {
        this(channel, version, game, game.id());
    }

    /** What to save in place of this. */
    public Saved<T> next(T changed) {
        return new Saved<>(channel, version + 1, changed, game.id());
    }

    /** A new game in the place of an old one, or else beside the channel's others. */
    public static <T extends ChannelGame> Saved<T> replacing(Optional<Saved<T>> old, Channel channel, T game) {
        return old.map(saved -> saved.next(game)).orElseGet(() -> new Saved<>(channel, 1, game));
    }
}
