package pipsandpins.store;

import java.util.function.Function;

/** Asks one part of the store, such as {@code Store::players}, and is shown no other. */
public interface Reads {
    <P, T> T read(Function<Store, P> part, Function<P, T> query);
}
