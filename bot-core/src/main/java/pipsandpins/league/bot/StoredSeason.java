package pipsandpins.league.bot;

import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;
import pipsandpins.league.Season;
import pipsandpins.store.ChannelGame;

/** One of a server's seasons, numbered from 1. The latest is running, finished or not. */
record StoredSeason(int number, boolean running, Season season) implements ChannelGame {
    /** Seasons belong to the whole server, and to none of its channels. */
    static Channel channel(Server server) {
        return new Channel(server, "");
    }

    @Override
    public String id() {
        return "" + number;
    }

    @Override
    public long touched() {
        return NEVER_EXPIRES;
    }

    StoredSeason with(Season next) {
        return new StoredSeason(number, running, next);
    }
}
