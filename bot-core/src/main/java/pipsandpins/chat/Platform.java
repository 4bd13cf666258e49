package pipsandpins.chat;

import java.util.Locale;

/** Where a chat takes place. User ids mean nothing across platforms. */
public enum Platform {
    DISCORD,
    TELEGRAM,
    TERMINAL;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
