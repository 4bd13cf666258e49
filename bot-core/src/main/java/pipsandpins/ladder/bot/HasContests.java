package pipsandpins.ladder.bot;

import pipsandpins.engine.Call;
import pipsandpins.store.Sql;

/** A feature whose results count for the ladder. */
public interface HasContests {
    Contests contests(Sql sql, Call call);
}
