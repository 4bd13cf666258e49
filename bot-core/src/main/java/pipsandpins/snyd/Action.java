package pipsandpins.snyd;

import pipsandpins.table.Move;

/** What a player can do in Snyd. */
public sealed interface Action extends Move.Own permits Bid, Action.Plain {
    enum Plain implements Action {
        /** The game's first throw. Later rounds throw themselves. */
        START,
        LIFT
    }
}
