package pipsandpins.store;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.ServiceLoader;
import org.apiguardian.api.API;

/**
 * How tables and lanes are stored, for {@link Store#tables} and {@link Store#lanes}. The forms belong to their
 * subjects, above the store, so it finds them as a service.
 */
@API(status = INTERNAL)
public interface ReleasedForms {
    StoredForm<Sitting> tables();

    StoredForm<LaneNight> lanes();

    static ReleasedForms load() {
        return ServiceLoader.load(ReleasedForms.class, ReleasedForms.class.getClassLoader())
                .findFirst()
                .orElseThrow();
    }
}
