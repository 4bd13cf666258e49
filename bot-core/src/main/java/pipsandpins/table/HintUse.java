package pipsandpins.table;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether a table allows hints, and the seats that have taken any. */
public record HintUse(boolean allowed, Set<Integer> takenBy) {
    public static final HintUse ALLOWED = new HintUse(true, Set.of());
    public static final HintUse OFF = new HintUse(false, Set.of());

    public HintUse {
        takenBy = Set.copyOf(takenBy);
    }

    public HintUse with(int seat) {
        return new HintUse(
                allowed, Stream.concat(takenBy.stream(), Stream.of(seat)).collect(Collectors.toSet()));
    }
}
