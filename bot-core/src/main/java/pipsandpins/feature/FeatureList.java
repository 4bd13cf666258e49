package pipsandpins.feature;

import java.util.ArrayList;
import java.util.List;

/** Features, in the order in which they are shown. */
public final class FeatureList {
    private final List<Feature> listed = new ArrayList<>();

    public void add(Feature feature) {
        listed.add(feature);
    }

    public List<Feature> all() {
        return List.copyOf(listed);
    }

    /** Those listed so far that take this role. */
    public <R> List<R> taking(Class<R> role) {
        return listed.stream().filter(role::isInstance).map(role::cast).toList();
    }
}
