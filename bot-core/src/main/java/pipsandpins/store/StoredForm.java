package pipsandpins.store;

import java.util.function.Supplier;

/** How one kind of game is stored. Renaming or adding a record's field changes its form, and takes a migration. */
public interface StoredForm<T extends ChannelGame> {
    /**
     * A game as text.
     *
     * @param settled the older part of a long history, which has a row of its own
     * @param extent tells that part from the same game's others, since it is written only when this changes. Empty if there
     *     is no such part
     */
    record Written(String state, String extent, Supplier<String> settled) {
        public Written(String state) {
            this(state, "", () -> "");
        }
    }

    /** Tells this kind's rows from the others. */
    String kind();

    Written write(T game);

    /** Throws whatever it likes if this is no such game. The row is then set aside. */
    T read(String state, String settled);

    /** This kind's part of the store. */
    default Games<T> in(Store store) {
        return new Games<>(store.sql(), this);
    }
}
