package pipsandpins.bot;

import java.time.Instant;
import java.util.List;
import pipsandpins.feature.Feature;
import pipsandpins.store.Change;
import pipsandpins.store.Database;

/** Deletes what is no longer needed, a little at a time so that moves do not wait. */
public final class Pruning {
    private Pruning() {}

    static void run(List<Feature> features, Database database, Instant now) {
        for (Feature feature : features) {
            for (Change piece = feature.prune(database, now);
                    !piece.none() && !Thread.currentThread().isInterrupted();
                    piece = feature.prune(database, now)) {
                database.write(piece::applyTo);
                // The piece may have been the start of a job.
                database.finishJobs();
            }
        }
    }
}
