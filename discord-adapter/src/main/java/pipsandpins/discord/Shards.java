package pipsandpins.discord;

import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;

/** Which of a bot's gateway connections this process runs: {@code first} to {@code last}, of {@code total}. */
public record Shards(int first, int last, int total) {
    private static final int TIMESTAMP_SHIFT = 22;

    public Shards {
        if (first < 0 || first > last || last >= total) {
            throw new IllegalArgumentException("shards count from 0, and the last must be below the total");
        }
    }

    public static Shards all(int total) {
        return new Shards(0, total - 1, total);
    }

    /** Discord's own rule. Direct messages go to shard 0. */
    boolean own(Server server) {
        if (server.platform() != Platform.DISCORD) {
            return false;
        }
        long shard = server.privateChat() ? 0 : (Long.parseUnsignedLong(server.id()) >>> TIMESTAMP_SHIFT) % total;
        return shard >= first && shard <= last;
    }

    int count() {
        return last - first + 1;
    }
}
