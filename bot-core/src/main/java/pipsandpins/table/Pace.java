package pipsandpins.table;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** How long a turn may take: as the server has set it, or a day. */
@API(status = INTERNAL)
public enum Pace {
    NORMAL,
    SLOW
}
