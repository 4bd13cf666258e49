package pipsandpins.store;

import pipsandpins.chat.Channel;

/**
 * A game as read, or as it is to be saved.
 *
 * @param version counts the writes to the game's row, and serves as the move number; 1 for a row that is new
 */
public record Saved<T extends ChannelGame>(Channel channel, int version, T game) {
    /** What to save in place of this. */
    public Saved<T> next(T changed) {
        return new Saved<>(channel, version + 1, changed);
    }
}
