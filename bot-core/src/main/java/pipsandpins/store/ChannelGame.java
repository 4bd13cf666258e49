package pipsandpins.store;

/** Something that goes on in a channel, stored as one JSON value in its {@link StoredForm}. */
public interface ChannelGame {

    /** Tells this game's buttons from another's. */
    String id();

    boolean running();

    /** When a person last did anything here, in epoch milliseconds. */
    long touched();
}
