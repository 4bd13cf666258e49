package pipsandpins.ladder.bot;

import java.time.ZonedDateTime;
import pipsandpins.chat.Server;
import pipsandpins.store.Sql;

/** A feature whose results count for the ladder. */
public interface HasContests {
    /** {@code now} is in the server's time zone. */
    Contests contests(Sql sql, Server server, ZonedDateTime now);
}
