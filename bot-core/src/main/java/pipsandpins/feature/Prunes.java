package pipsandpins.feature;

import java.time.Instant;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;

/** A feature whose data expires. */
public interface Prunes {

    /**
     * Deletes the next batch of expired data, small enough not to keep a move waiting. It is called until it gives no
     * change. Channel games are pruned automatically, and need nothing here.
     */
    Change prune(Reads reads, Instant now);
}
