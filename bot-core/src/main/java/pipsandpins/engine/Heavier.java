package pipsandpins.engine;

/** Ends a command that has changed nothing yet, to run it again on other workers. */
final class Heavier extends RuntimeException {
    final Weight weight;

    Heavier(Weight weight) {
        super(null, null, false, false);
        this.weight = weight;
    }
}
