package pipsandpins.store;

import org.jdbi.v3.core.Handle;

/** The queries, on one connection. Use it only inside the {@link Database} call that handed it out. */
public final class Store {
    private final Handle handle;
    private boolean usedServersOrPlayers;

    Store(Handle handle) {
        this.handle = handle;
    }

    Handle handle() {
        return handle;
    }

    boolean usedServersOrPlayers() {
        return usedServersOrPlayers;
    }

    public Games<Sitting> tables() {
        return new Games<>(handle, "table", Sitting.class);
    }

    public Games<LaneNight> lanes() {
        return new Games<>(handle, "lane", LaneNight.class);
    }

    public Proofs proofs() {
        return new Proofs(handle);
    }

    public DiceResults results() {
        return new DiceResults(handle);
    }

    public BowlingBook bowling() {
        return new BowlingBook(handle);
    }

    public Imports imports() {
        return new Imports(handle);
    }

    public Players players() {
        usedServersOrPlayers = true;
        return new Players(handle);
    }

    public Servers servers() {
        usedServersOrPlayers = true;
        return new Servers(handle);
    }

    public Events events() {
        return new Events(handle);
    }
}
