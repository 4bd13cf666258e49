package pipsandpins.feature;

import java.time.ZoneId;
import pipsandpins.engine.Call;
import pipsandpins.store.Change;

/** A feature that has planned or dated something by the server's time zone. */
public interface FollowsTimeZone {

    /** What to save with a change of the server's time zone. The call still has the old one. */
    Change changingTimeZone(Call call, ZoneId next);
}
