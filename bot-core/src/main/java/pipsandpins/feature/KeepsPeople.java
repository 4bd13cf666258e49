package pipsandpins.feature;

import pipsandpins.engine.Call;
import pipsandpins.store.Change;

/** A feature that holds people's ids or names outside its tables' {@code player} columns. */
public interface KeepsPeople {
    /**
     * Takes a player out of whatever holds them in JSON or text, on all of the caller's platform. Rows with a {@code
     * player} column are deleted automatically, and need nothing here.
     */
    Change forget(Call call, String player);
}
