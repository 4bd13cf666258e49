package pipsandpins.config;

/** Ends the program with exit code 2. The message says where the fault is and how to mend it. */
public final class BadSettings extends RuntimeException {
    public BadSettings(String message) {
        super(message);
    }
}
