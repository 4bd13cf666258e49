package pipsandpins.feature;

import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import pipsandpins.chat.Server;
import pipsandpins.store.Reads;

/** A feature that acts or posts when a time has come. */
public interface HasDeadlines {

    /** At most {@code most} things that are due in the servers that this process serves. */
    List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most);
}
