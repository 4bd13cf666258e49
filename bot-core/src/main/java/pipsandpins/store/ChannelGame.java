package pipsandpins.store;

/** Something that goes on in a channel, stored as one JSON value. Its components' names are the stored format. */
public sealed interface ChannelGame permits Sitting, LaneNight {
    /** Tells this game's buttons from an earlier one's. */
    String id();

    boolean running();
    /** When a person last did anything here, in epoch milliseconds. */
    long touched();
}
