package pipsandpins.store;

import pipsandpins.chat.Server;

/**
 * A change to any number of rows, which is saved a piece at a time.
 *
 * @param subject the player who is erased or linked, or the server whose data moves here; otherwise empty
 * @param heir the player who gets a linked guest's games; otherwise empty
 */
public record Job(Server server, Kind kind, String subject, String heir) {
    /** These names are stored. */
    public enum Kind {
        ERASE_SERVER,
        ERASE_PLAYER,
        LINK,
        MOVE
    }

    public static Job erasing(Server server) {
        return new Job(server, Kind.ERASE_SERVER, "", "");
    }

    public static Job erasing(Server server, String player) {
        return new Job(server, Kind.ERASE_PLAYER, player, "");
    }

    public static Job linking(Server server, String guest, String heir) {
        return new Job(server, Kind.LINK, guest, heir);
    }

    public static Job moving(Server from, Server to) {
        return new Job(to, Kind.MOVE, from.key(), "");
    }

    boolean erases() {
        return kind == Kind.ERASE_SERVER || kind == Kind.ERASE_PLAYER;
    }
}
