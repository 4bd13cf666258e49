package pipsandpins.text;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Names of one kind, each of which may stand for one thing only. A clash is a fault in the code, found at start-up. */
public final class UniqueNames {
    private final String kind;
    private final Map<String, String> owners = new HashMap<>();

    /** The kind is for the message, such as "command name". */
    public UniqueNames(String kind) {
        this.kind = kind;
    }

    /** Gives an owner all its names at once. Throws if any of them was given out before. */
    public void claim(String owner, Collection<String> names) {
        for (String name : Set.copyOf(names)) {
            String earlier = owners.putIfAbsent(name, owner);
            if (earlier != null) {
                throw new IllegalStateException("The %s “%s” belongs to both %s and %s. Rename one of them."
                        .formatted(kind, name, earlier, owner));
            }
        }
    }
}
