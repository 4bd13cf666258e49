package pipsandpins.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.function.Consumer;

/** How one kind of game is written as JSON. The names in it are the stored format, whatever the records are called. */
public interface StoredForm<T extends ChannelGame> {
    /** Tells this kind's rows from the others. */
    String kind();

    /** Raise it when the shape changes, and go on reading the earlier ones. Add a migration too, to keep older releases out. */
    int version();

    void write(T game, ObjectNode json);

    /**
     * The older part of a history, which {@link #write} leaves out. It has a row of its own, and comes back to {@link #read}
     * as the field {@code settled}.
     *
     * @param extent tells it from the same game's other settled parts. The row is written again only when this changes
     */
    record Settled(String extent, Consumer<ObjectNode> writer) {}

    default Optional<Settled> settled(T game) {
        return Optional.empty();
    }

    /** Throws whatever it likes if the JSON is no such game. The row is then set aside. */
    T read(Fields json, int version);

    /** This kind's part of the store. */
    default Games<T> in(Store store) {
        return new Games<>(store, this);
    }
}
