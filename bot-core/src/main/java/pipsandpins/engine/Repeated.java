package pipsandpins.engine;

/** Stops a write whose event has been saved before. */
final class Repeated extends RuntimeException {
    Repeated() {
        super(null, null, false, false);
    }
}
