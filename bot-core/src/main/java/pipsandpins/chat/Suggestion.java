package pipsandpins.chat;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** A value that an option can be completed to. */
@API(status = INTERNAL)
public record Suggestion(String label, String value) {
    public static Suggestion of(String value) {
        return new Suggestion(value, value);
    }
}
