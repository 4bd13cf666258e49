package pipsandpins.store;

/** Something else changed a row between reading and writing it. Nothing was written; read again and retry. */
public final class Conflict extends RuntimeException {
    public Conflict() {
        super(null, null, false, false);
    }

    public static void unless(int rowsChanged) {
        unless(rowsChanged > 0);
    }

    public static void unless(boolean unchanged) {
        if (!unchanged) {
            throw new Conflict();
        }
    }
}
