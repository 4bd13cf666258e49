package pipsandpins.discord;

import java.time.Clock;

/** What every message to Discord needs, whether it answers an interaction or not. */
record Output(DiscordApi api, Emojis emojis, Boards boards, ChannelPoster poster, LatePictures pictures) {
    static Output of(DiscordApi api, Emojis emojis, Clock clock) {
        Boards boards = new Boards();
        return new Output(api, emojis, boards, new ChannelPoster(boards, emojis, clock), new LatePictures(emojis));
    }
}
