package pipsandpins.feature;

import pipsandpins.engine.Call;
import pipsandpins.store.Change;

/** A feature that has planned something by the server's time zone. */
public interface FollowsTimeZone {

    /** What to save with a change of the server's time zone. The call still has the old one. */
    Change leavingTimeZone(Call call);
}
