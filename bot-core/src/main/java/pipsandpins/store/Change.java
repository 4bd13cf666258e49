package pipsandpins.store;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Something to write. It is shown only the part of the store that it names, and may be run more than once. */
public final class Change {
    public static final Change NONE = new Change(List.of());

    private final List<Consumer<Store>> steps;

    private Change(List<Consumer<Store>> steps) {
        this.steps = steps;
    }

    public static <P> Change to(Function<Store, P> part, Consumer<P> work) {
        return new Change(List.of(store -> work.accept(part.apply(store))));
    }

    /** One after the other, in one transaction. */
    public static Change all(List<Change> changes) {
        return new Change(
                changes.stream().flatMap(change -> change.steps.stream()).toList());
    }

    public Change and(Change next) {
        return all(List.of(this, next));
    }

    public boolean none() {
        return steps.isEmpty();
    }

    public void applyTo(Store store) {
        steps.forEach(step -> step.accept(store));
    }
}
