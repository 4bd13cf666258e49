package pipsandpins.store;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.function.Function;
import org.apiguardian.api.API;

/** Asks one part of the store, such as {@code Store::players}, and is shown no other. */
@API(status = INTERNAL)
public interface Reads {
    <P, T> T read(Function<Store, P> part, Function<P, T> query);
}
