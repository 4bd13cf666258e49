package pipsandpins.store;

/** Something that goes on in a channel, stored as one JSON value in its {@link StoredForm}. */
public interface ChannelGame {
    /** As the time {@link #touched}, it keeps a game from being pruned. */
    long NEVER_EXPIRES = Long.MAX_VALUE;
    /** Tells this game's buttons from another's. */
    String id();

    boolean running();

    /** When a person last did anything here, in epoch milliseconds. */
    long touched();
}
