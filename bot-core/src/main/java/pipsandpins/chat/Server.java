package pipsandpins.chat;

import java.util.Locale;

/** What owns results and settings: a Discord guild, a Telegram group, a private chat or the terminal. */
public record Server(Platform platform, String id) {
    private static final String PRIVATE = "@";

    public static Server privateChat(Platform platform, String userId) {
        return new Server(platform, PRIVATE + userId);
    }

    public static Server ofKey(String key) {
        int colon = key.indexOf(':');
        return new Server(Platform.valueOf(key.substring(0, colon).toUpperCase(Locale.ROOT)), key.substring(colon + 1));
    }

    public boolean privateChat() {
        return id.startsWith(PRIVATE);
    }
    /** The platform's own id of the guild, the group, or the user in a private chat. */
    public String platformId() {
        return privateChat() ? id.substring(PRIVATE.length()) : id;
    }

    public String key() {
        return platform.key() + ":" + id;
    }
}
