package pipsandpins.engine;

/** Ends a command that has changed nothing yet, to run it again on other workers. */
final class NeedsHeavierWorker extends RuntimeException {
    final Weight weight;

    NeedsHeavierWorker(Weight weight) {
        super(null, null, false, false);
        this.weight = weight;
    }
}
