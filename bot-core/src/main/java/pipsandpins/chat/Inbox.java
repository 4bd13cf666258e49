package pipsandpins.chat;

import java.util.List;

/** Keeps events across a crash, for a front end that must confirm them before the bot has dealt with them. */
public interface Inbox {
    void keep(List<String> events);

    void drop(String event);
    /** Oldest first. */
    List<String> kept();
}
