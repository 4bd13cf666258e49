package pipsandpins.bowling;

import java.util.Arrays;

/** Carries a fault out of the notation's inner loops; callers of {@link Notation} get it as a value. */
final class Misread extends Exception {
    private final transient Reading.Fault fault;

    Misread(Reading.Cause cause, int frame, Object... details) {
        super(cause.name(), null, false, false);
        fault = new Reading.Fault(
                cause, 0, frame, Arrays.stream(details).map(String::valueOf).toList());
    }

    Reading.Fault fault() {
        return fault;
    }
}
