package pipsandpins.notation;

import java.util.Arrays;

/** Carries a fault out of the parsers; callers get it as a value. */
final class Misread extends Exception {
    final transient Message.Fault fault;

    Misread(Message.Cause cause, int at, Object... details) {
        super(cause.name(), null, false, false);
        fault = new Message.Fault(
                cause, at, Arrays.stream(details).map(String::valueOf).toList());
    }
}
