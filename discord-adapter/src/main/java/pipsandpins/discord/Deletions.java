package pipsandpins.discord;

import java.util.ArrayDeque;
import java.util.Deque;
import net.dv8tion.jda.api.requests.RestAction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Deletes old boards a few at a time, so that a rush of them takes no connections from the answers. */
final class Deletions {
    private static final int AT_ONCE = 8;
    private static final int MOST_WAITING = 2000;
    private static final Logger LOG = LoggerFactory.getLogger(Deletions.class);

    private final Deque<RestAction<Void>> waiting = new ArrayDeque<>();
    private int underWay;

    /** If it fails, or too many are waiting, the old board stays and its buttons still work. */
    synchronized void add(RestAction<Void> deletion) {
        if (underWay < AT_ONCE) {
            underWay++;
            start(deletion);
        } else if (waiting.size() < MOST_WAITING) {
            waiting.add(deletion);
        }
    }

    private void start(RestAction<Void> deletion) {
        deletion.queue(done -> next(), failure -> {
            LOG.debug("An old board stays");
            next();
        });
    }

    private synchronized void next() {
        if (waiting.isEmpty()) {
            underWay--;
        } else {
            start(waiting.remove());
        }
    }
}
