package pipsandpins.feature;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.ServiceLoader;
import org.apiguardian.api.API;

/**
 * The listed features, for the released constructors that take none. They lie below the list, so they find it as a
 * service.
 */
@API(status = INTERNAL)
public interface StandardFeatures {
    /** They draw no pictures. */
    List<Feature> create();

    static List<Feature> load() {
        return ServiceLoader.load(StandardFeatures.class, StandardFeatures.class.getClassLoader())
                .findFirst()
                .orElseThrow()
                .create();
    }
}
