package pipsandpins.engine;

import java.time.Duration;
import pipsandpins.chat.Platform;

/** Hears how each request went. */
@FunctionalInterface
public interface Monitor {
    enum Outcome {
        OK,
        REFUSED,
        REPEATED,
        IGNORED,
        NOT_SAVED,
        FAILED
    }

    void handled(Platform platform, String command, Outcome outcome, Duration took);
}
